"""Finds, in a run's libraries, the pages against which a draft is checked. By words, with no model call."""

from collections.abc import Sequence
from itertools import zip_longest
from uuid import UUID

from conclave_analyst.libraries.searching import LibrarySearch
from conclave_analyst.reading.corpus import Corpus
from conclave_analyst.reading.for_draft import PAGES_A_STATEMENT, is_copy, subjects_of
from conclave_analyst.reading.stacks import Searched, Stacks
from conclave_shared.documents.files import MAX_QUERY_CHARACTERS
from conclave_shared.documents.libraries import LibraryHit, LibraryHits
from conclave_shared.runs.drafts import Draft
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values.diagnostics import Diagnostic, info

MAX_PAGES = 200

COPY_IN_LIBRARY = info(
    "draft_in_library",
    en="{name}, in a library, is the text being checked, so it was not used as a source.",
    fr="{name}, en bibliothèque, est le texte à vérifier : il n’a pas servi de source.",
)

_OF_LIKE_LENGTH = """
SELECT document_id, string_agg(text, ' ' ORDER BY page) AS text FROM document_pages WHERE document_id IN (
    SELECT document_id FROM document_pages WHERE document_id = ANY(%(ids)s)
    GROUP BY document_id HAVING sum(octet_length(text)) <= 2 * %(bytes)s + 200
) GROUP BY document_id
"""


async def with_library_pages(run: RunContext, stacks: Stacks, corpus: Corpus, draft: Draft) -> Corpus:
    searched = await run.work.journal.step("draft/found", Searched, lambda: _search(run, draft))
    stacks.account_for(searched)
    return await stacks.add_best(corpus, ((hit.document_id, hit.page) for hit in searched.result.hits))


async def _search(run: RunContext, draft: Draft) -> Searched:
    """Every statement's best page comes before any second best."""
    allowed, searched = [library.id for library in run.input.libraries], 0
    ranked: list[list[LibraryHit]] = []
    is_the_draft: dict[UUID, bool] = {}
    notes: list[Diagnostic] = []
    for subject in await run.work.compute(subjects_of, draft):
        query = subject[:MAX_QUERY_CHARACTERS]
        search = LibrarySearch(run.work, "draft", query, PAGES_A_STATEMENT + 1, by_meaning=False)
        result = await search.of(allowed)
        allowed, searched = search.allowed, max(searched, result.searched)
        new = [hit.document_id for hit in result.hits if hit.document_id not in is_the_draft]
        is_the_draft |= await _copies(run, draft, new)
        notes += [COPY_IN_LIBRARY(name=hit.name) for hit in result.hits if is_the_draft[hit.document_id]]
        ranked.append([hit for hit in result.hits if not is_the_draft[hit.document_id]][:PAGES_A_STATEMENT])
    best = {(hit.document_id, hit.page): hit for rank in zip_longest(*ranked) for hit in rank if hit}
    hits, said = tuple(best.values())[:MAX_PAGES], tuple({note.message: note for note in notes}.values())
    result = LibraryHits(hits=hits, searched=searched, hybrid=False, diagnostics=said)
    return Searched(result=result, allowed=tuple(allowed))


async def _copies(run: RunContext, draft: Draft, ids: Sequence[UUID]) -> dict[UUID, bool]:
    params = {"ids": list(ids), "bytes": len(draft.text.encode())}
    copies = dict.fromkeys(ids, False)
    for row in await run.work.runtime.database.rows(_OF_LIKE_LENGTH, params) if ids else ():
        copies[row["document_id"]] = await run.work.compute(is_copy, row["text"], draft)
    return copies
