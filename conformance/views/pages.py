"""Self-contained HTML pages. Every value put into a template is escaped."""

import base64
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from conformance.text import listing, plural, printable
from conformance.views.text import share

TEMPLATES = Path(__file__).parent / "templates"


def page(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    style, script = ((TEMPLATES / name).read_text("utf-8") for name in ("page.css", "page.js"))
    # The page's policy lets this one script run, and nothing be fetched.
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    environment.globals.update(style=Markup(style), script=Markup(script), script_digest=digest)
    environment.filters.update(share=share, plural=plural, listing=listing, commas="{:,}".format)
    return environment


def signature(kind: str) -> str:
    """What tells a page of this kind, such as "report", from a user's file."""
    return rf'''<!doctype html>.*?script-src 'sha256-.*?<body class="{kind}">'''
