"""The report as one self-contained page."""

from conformance.report import wording
from conformance.report.record import Report

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{{ report.subject.name }}: {{ report.verdict }}</title>
<h1>{{ report.subject.name }} {{ report.subject.version }}</h1>
<p>Against xgboost {{ report.subject.release }}: {{ wording.counted(report.counts) }}.</p>
{% if report.stopped %}<p>The run ended early: {{ report.stopped }}.</p>{% endif %}
{% for level, reach in report.levels.items() %}
<p><b>{{ level }}: {{ reach.verdict }}</b>, {{ reach.summary }}.</p>
{% endfor %}
{% for note in report.notes %}<p>{{ note }}</p>{% endfor %}
{% for group in report.groups %}
<h2>{{ wording.heading(group) }} ({{ group.count }})</h2>
<p>{{ group.example.finding.case }}: {{ wording.described(group.example.finding) }}</p>
<pre>{{ group.example.command }}</pre>
{% endfor %}
<h2>Rules</h2>
<table>
{% for rule in report.rules %}<tr><td>{{ rule.id }}<td>{{ rule.level }}<td>{{ rule.status }}
{% endfor %}
</table>
</html>
"""


def render(report: Report) -> str:
    from jinja2 import Template

    page: Template = Template(_PAGE, autoescape=True)
    return page.render(report=report, wording=wording)
