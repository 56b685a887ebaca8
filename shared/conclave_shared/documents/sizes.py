"""How much attached text one run may have: its analyst holds it all in memory, with its indexes."""

from collections.abc import Sequence
from uuid import UUID

from conclave_shared.store.database import Session
from conclave_shared.values.diagnostics import Diagnostic, reservation

MAX_ATTACHED_MEGABYTES = 30

TOO_MUCH_ATTACHED = reservation(
    "documents_too_large_together",
    en="These documents hold {megabytes} MB of text together, and a request takes {limit} MB. Attach fewer, "
    "or put them in a library and name it instead.",
    fr="Ces documents totalisent {megabytes} Mo de texte, pour une limite de {limit}. Joignez-en moins, ou "
    "rangez-les dans une bibliothèque et désignez-la.",
)

# A plain text file that has not been read yet is about as large as its text.
_BYTES = r"""
SELECT coalesce(sum(coalesce(
    (SELECT sum(octet_length(text)) FROM document_pages WHERE document_id = d.id),
    CASE WHEN name ~* '\.(txt|md|csv|tsv|log)$' THEN size_bytes END
)), 0) AS bytes FROM documents d WHERE id = ANY(%(ids)s)
"""


async def excess_of(session: Session, ids: Sequence[UUID]) -> Diagnostic | None:
    """One document alone is never too large, since its upload has its own limits."""
    if len(ids) < 2:
        return None
    megabytes = -(-int((await session.one(_BYTES, {"ids": list(ids)}))["bytes"]) // 2**20)
    if megabytes > MAX_ATTACHED_MEGABYTES:
        return TOO_MUCH_ATTACHED(megabytes=megabytes, limit=MAX_ATTACHED_MEGABYTES)
    return None
