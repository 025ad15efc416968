"""The report as JUnit XML: a test for each case, and one for all generated examples that pass."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.report.record import Report, Result
from conformance.report.wording import counted, described, first_gaps, limits, preface, unproved
from conformance.text import printable

_NO_PASS = {"undecided": "nothing could be judged", "partial": "part is unproved"}


def render(report: Report) -> str:
    suite = Element("testsuite", name=printable(f"xgb-conformance: {report.subject.name}"))
    facts = {"newer release": preface(report), "declared limits": limits(report)}
    if report.subject.release_found:
        facts["release found"] = report.subject.release
    if any(facts.values()):
        properties = SubElement(suite, "properties")
        for name in filter(facts.get, facts):
            SubElement(properties, "property", name=name, value=printable(facts[name]))
    commands = {group.example.finding.case: group.example.command for group in report.groups}
    for result in report.results:
        _add_result(suite, result, commands.get(result.id))
    if examples := report.sources.get("example"):
        test = SubElement(suite, "testcase", classname="example", name="generated examples")
        listed = sum(
            each.source == "example" and each.status == "failed" for each in report.results
        )
        if examples.failed > listed:
            _mark(test, "failure", f"{examples.failed - listed} more examples failed")
        elif not examples.passed:
            _mark(test, "skipped", "none passed")
        SubElement(test, "system-out").text = counted(examples)
    if report.verdict in _NO_PASS:
        test = SubElement(suite, "testcase", classname="run", name="verdict")
        why = f"{preface(report)} {report.stopped or _NO_PASS[report.verdict]}"
        error = _mark(test, "error", why.strip())
        error.text = printable("\n".join(first_gaps(report)))

    root = Element("testsuites")
    root.append(suite)
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for element in (root, suite):
        element.attrib |= {key: str(len(list(suite.iter(tag)))) for key, tag in tags.items()}
        element.set("time", f"{report.seconds:.2f}")
    indent(root)
    return tostring(root, encoding="unicode", xml_declaration=True) + "\n"


def _add_result(suite: Element, result: Result, command: str | None) -> None:
    classname = printable(".".join(filter(None, [result.source, result.topic])))
    name, time = printable(result.id), f"{result.seconds:.4f}"
    test = SubElement(suite, "testcase", classname=classname, name=name, time=time)
    lines = [described(failure) for failure in result.findings]
    if result.status == "failed":
        rerun = [f"rerun: {command}"] if command else []
        _mark(test, "failure", lines[0]).text = printable("\n".join(lines + rerun))
    elif result.status != "passed":
        excuses = [each.known or each.defect for each in result.findings if each.excused]
        gaps = [] if result.status == "known" else list(map(unproved, result.unproved))
        reasons = (lines if result.status == "moved" else []) + gaps + excuses + result.notes
        _mark(test, "skipped", ": ".join(map(str, [result.status, *reasons[:1]])))


def _mark(test: Element, tag: str, message: str) -> Element:
    return SubElement(test, tag, message=printable(message))
