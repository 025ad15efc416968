import json
import shutil

import pytest
from click.testing import CliRunner

import conformance
from conformance.cli import main
from conformance.implementations.reference import Reference
from conformance.rules import SHIPPED

WORKED = SHIPPED / "cases" / "worked"


class Halved(Reference):
    """Gives the first tree's left leaf half its value."""

    name = "<b>halved</b> | [x](y) \x1b[2J"

    def fit(self, params, data, rounds):
        model = super().fit(params, data, rounds)
        model.trees[0].children[0].leaf /= 2
        return model


@pytest.fixture(scope="session")
def odd_case(tmp_path_factory):
    """A case whose names are markup."""
    path = tmp_path_factory.mktemp("cases") / "odd.yaml"
    case = {
        "title": "</title><img src=x> [bold]title",
        "params": {"tree_method": "exact", "base_score": 0, "max_depth": 1, "eta": 1, "lambda": 0},
        "rounds": 1,
        "train": {
            "feature_names": ["<script>"],
            "rows": [[1], [2], [3], [4]],
            "labels": [-2, -2, 4, 4],
        },
        "probe": [[1]],
    }
    path.write_text(json.dumps(case))
    return path


@pytest.fixture(scope="session")
def passing():
    return conformance.check("xgboost", WORKED, jobs=1)


@pytest.fixture(scope="session")
def failing(odd_case):
    return conformance.check(Halved(), [odd_case, WORKED / "drug-dosage.yaml"], jobs=1)


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")
    return lambda *words: CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("there is no chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page from a file. The test fails if the page logs anything or fetches anything."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(10_000)
    file = tmp_path / "page.html"
    complaints, requests = [], set()

    def open_page(html, width=1280):
        file.write_text(html, encoding="utf-8")
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("request", lambda request: requests.add(request.url))
        page.goto(file.as_uri())
        return page

    yield open_page
    context.close()
    assert complaints == []
    assert requests == {file.as_uri()}
