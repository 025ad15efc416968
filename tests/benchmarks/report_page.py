"""How the report page fares with thousands of results: python -m tests.benchmarks.report_page

Times are CPU seconds. Needs playwright, and chromium on PATH.
"""

import itertools
import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import conformance
from conformance.report import html
from conformance.rules import SHIPPED

PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def busy(page, session):
    """CPU seconds of the page's main thread so far, once the next frame is painted."""
    page.evaluate(PAINTED)
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "ThreadTime")


def main():
    report = conformance.check("xgboost", SHIPPED / "cases" / "worked", jobs=1)
    html.render(report)  # compiles the templates
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print("results  write (s)  size (MB)  load (s)  filter (s)")
        for count in (500, 5_000, 20_000):
            results = list(itertools.islice(itertools.cycle(report.results), count))
            start = time.process_time()
            text = html.render(report.model_copy(update={"results": results})).encode()
            seconds = time.process_time() - start
            file = Path(folder, f"{count}.html")
            file.write_bytes(text)
            page = browser.new_page()
            session = page.context.new_cdp_session(page)
            session.send("Performance.enable")
            page.goto(file.as_uri())
            load = busy(page, session)
            page.focus("input")
            before = busy(page, session)
            page.keyboard.insert_text("preknowledge")
            search = busy(page, session) - before
            print(f"{count:7}  {seconds:9.2f}  {len(text) / 1e6:9.1f}  {load:8.2f}  {search:10.2f}")
            page.close()


if __name__ == "__main__":
    main()
