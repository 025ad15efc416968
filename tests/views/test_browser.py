"""The three pages in Chromium."""

import pytest

from conformance.cases import load_case
from conformance.explain import html as explain_html
from conformance.explain.solution import solve
from conformance.explain.working import Limits
from conformance.report import html
from conformance.scoreboard import Scoreboard


def shown(page):
    return page.locator(".result:visible").count()


def test_a_passing_report_is_filtered_and_opened_by_keyboard(visit, passing):
    page = visit(html.render(passing))
    for level in ("equivalent", "faithful"):
        assert page.inner_text(f"#{level} .status") == "Conforms"
    assert page.get_by_text("Not checked", exact=True).bounding_box()["y"] < 800
    assert shown(page) == len(passing.results)

    page.get_by_label("Filter by text").fill("PREKNOWLEDGE five")
    assert shown(page) == 1
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    gain = page.locator(".result[open] tr", has_text="net gain + γ = gain").first
    assert gain.inner_text().count("3.511634 + 1 = 4.51163") == 2
    assert page.locator("tr.wrong").count() == 0

    page.locator(".result[open] a", has_text="split.midpoint").click()
    assert page.locator("[id='rule-split.midpoint']").is_visible()


def test_a_failure_shows_both_trees_and_a_reproducer(visit, failing):
    page = visit(html.render(failing))
    assert page.inner_text("#faithful .status") == "Does not conform"
    failure = page.locator(".failure").first
    failure.locator("summary").click()
    assert not failure.locator("svg").first.is_visible()
    failure.locator("summary").click()
    marked = failure.locator("svg .marked .head")
    assert marked.first.is_visible()
    assert marked.all_text_contents() == ["-2", "-1"]

    failure.get_by_role("button", name="Copy").last.click()
    failure.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == failing.groups[0].example.case_text

    page.locator(".result summary").first.click()
    assert page.locator("tr.wrong").first.inner_text().split()[1:5] == ["L", "leaf", "-2", "-1"]


def test_a_long_list_is_shown_in_parts_and_filtered_whole(visit, passing, failing):
    results = [passing.results[0].model_copy(update={"id": f"job-{n}."}) for n in range(300)]
    page = visit(html.render(failing.model_copy(update={"results": results + failing.results})))
    assert shown(page) == 100
    page.get_by_label("Filter by verdict").select_option("failed")
    assert (shown(page), page.inner_text("output")) == (2, "2 of 302")
    page.get_by_label("Filter by verdict").select_option("passed")
    page.get_by_role("button", name="Show more").click()
    assert shown(page) == 300
    page.get_by_label("Filter by text").fill("job-299.")
    assert shown(page) == 1


@pytest.mark.parametrize("view", ["report", "explain", "scoreboard"])
def test_names_stay_text_and_the_page_fits_a_phone(visit, view, passing, failing, odd_case):
    source, name = {
        "report": (html.render(failing), "<script> < 2.5"),
        "explain": (explain_html.render(solve(load_case(odd_case), Limits())), "<script> < 2.5"),
        "scoreboard": (Scoreboard.of([passing, failing]).html(), "<b>halved</b>"),
    }[view]
    page = visit(source, width=360)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.get_by_text(name).first.is_visible()
    assert page.locator("script, img").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
