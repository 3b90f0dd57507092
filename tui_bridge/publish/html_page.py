"""The frame of every HTML page: one file, no script, nothing fetched, all values escaped."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tui_bridge.publish import ink
from tui_bridge.support.errors import Translator
from tui_bridge.support.text import printable

_SUIT_CLASSES = dict(zip(ink.SUIT_COLOURS, ("spades", "hearts", "diamonds", "clubs"), strict=True))


def render_page(template: str, say: Translator, *, title: str, **values: Any) -> str:
    """Fill a template of `templates/` that extends `page.html`."""
    return printable(_environment().get_template(template).render(values, say=say, title=title))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("tui_bridge.publish"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["suits"] = _with_coloured_suits
    environment.globals.update(ink=ink, suit_classes=_SUIT_CLASSES)
    return environment


def _with_coloured_suits(text: object) -> Markup:
    span = Markup('<span class="{}">{}</span>')
    runs = ink.colour_runs(str(text))
    return Markup().join(span.format(_SUIT_CLASSES[r], r) if colour else r for colour, r in runs)
