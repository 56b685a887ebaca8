"""Pages that stand alone: one file, no script, and nothing fetched when it is opened."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from conclave_gateway.exports.markup import parser
from conclave_gateway.exports.sections import document_sections, footer_of, title_of
from conclave_gateway.runs.schemas import Run

if TYPE_CHECKING:
    from jinja2 import Environment

POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"


def html_file(run: Run) -> str:
    return page("exports/answer.html", run, sections=document_sections(run))


def page(template: str, run: Run, **values: object) -> str:
    """`template` is a path from the gateway's root, and extends `exports/page.html`."""
    frame = {"language": run.language, "title": title_of(run), "footer": footer_of(run), "policy": POLICY}
    return _templates().get_template(template).render(run=run, **frame, **values)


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
