"""Reads the pages that the analyst extracted, and says what is wrong with them."""

from collections.abc import Iterator, Sequence

from conclave_roles.annotation import notices
from conclave_roles.annotation.windows import Document, page_ranges
from conclave_shared.compute.pools import in_thread
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import Work
from conclave_shared.store.database import Row
from conclave_shared.text.injection import injected_order
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import AttachedDocument

MAX_DOCUMENT_CHARACTERS = 5_000_000

_STATE = """
SELECT failure,
    (SELECT coalesce(sum(length(text)), 0) FROM document_pages WHERE document_id = id) AS characters
FROM jobs WHERE id = %(id)s
"""
_PAGES = "SELECT page, text, origin FROM document_pages WHERE document_id = %(id)s ORDER BY page"


async def load_document(work: Work, attached: AttachedDocument) -> Document:
    """Pages never change, so reading them needs no journal step. Raises StepFailed."""
    database, name = work.runtime.database, attached.name
    state = await database.first(_STATE, {"id": attached.id})
    if state is None:
        raise StepFailed(notices.DOCUMENT_GONE(name=name))
    if state["failure"]:
        raise StepFailed(Diagnostic.model_validate(state["failure"]))
    if (characters := state["characters"]) > MAX_DOCUMENT_CHARACTERS:
        raise StepFailed(notices.TOO_LONG(name=name, characters=characters, limit=MAX_DOCUMENT_CHARACTERS))
    pages = await database.rows(_PAGES, {"id": attached.id})
    if not any(page["text"].strip() for page in pages):
        raise StepFailed(notices.NO_TEXT(name=name))
    for note in await in_thread(lambda: list(_cautions(pages))):
        work.note(note)
    return Document([page["text"] for page in pages])


def _cautions(pages: Sequence[Row]) -> Iterator[Diagnostic]:
    if unread := [page["page"] for page in pages if page["origin"] == "unread"]:
        yield notices.PAGES_NOT_READ(pages=page_ranges(unread))
    for page in pages:
        if order := injected_order(page["text"]):
            yield notices.ORDER_IN_DOCUMENT(page=page["page"], order=order)
            break
