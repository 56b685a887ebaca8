"""Pages that stand alone: one file, no script, and nothing fetched when it is opened."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from conclave_gateway.exports.markdown import joined
from conclave_gateway.exports.markup import parser
from conclave_gateway.exports.note import Note

if TYPE_CHECKING:
    from jinja2 import Environment

POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"


def html_file(note: Note) -> str:
    return page("exports/answer.html", note)


def html_fragment(note: Note) -> str:
    """For the clipboard. No style sheet follows it there, and the app's policy forbids inline styles."""
    ruled = '<table border="1" cellpadding="6" cellspacing="0">'
    rendered: str = parser().render(joined(note.answer))
    return rendered.replace("<table>", ruled).replace(' style="text-align:', ' align="')


def page(template: str, note: Note, **values: object) -> str:
    """`template` is a path from the gateway's root, and extends `exports/page.html`."""
    frame = {"language": note.language, "title": note.title, "footer": note.footer, "policy": POLICY}
    return _templates().get_template(template).render(note=note, **frame, **values)


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined
    from markupsafe import Markup

    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parents[1]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["markdown"] = lambda text: Markup(parser().render(text))
    return templates
