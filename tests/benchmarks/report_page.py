"""How the report page fares with thousands of results: python -m tests.benchmarks.report_page

Needs playwright, and chromium on PATH.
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

# Each waits for the frame that shows the result, and gives milliseconds.
PAINTED = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)));"
LOAD = f"async () => {{ {PAINTED} return performance.now(); }}"
FILTER = f"""async () => {{
    const start = performance.now(), form = document.querySelector("form");
    form.elements.text.value = "preknowledge";
    form.dispatchEvent(new Event("input"));
    {PAINTED} return performance.now() - start;
}}"""


def main():
    report = conformance.check("xgboost", SHIPPED / "cases" / "worked", jobs=1)
    html.render(report)  # compiles the templates
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print("results  write (s)  size (MB)  load (ms)  filter (ms)")
        for count in (500, 5_000, 20_000):
            results = list(itertools.islice(itertools.cycle(report.results), count))
            start = time.process_time()
            text = html.render(report.model_copy(update={"results": results})).encode()
            seconds = time.process_time() - start
            file = Path(folder, f"{count}.html")
            file.write_bytes(text)
            page = browser.new_page()
            page.goto(file.as_uri())
            load, search = page.evaluate(LOAD), page.evaluate(FILTER)
            print(f"{count:7}  {seconds:9.2f}  {len(text) / 1e6:9.1f}  {load:9.0f}  {search:11.0f}")
            page.close()


if __name__ == "__main__":
    main()
