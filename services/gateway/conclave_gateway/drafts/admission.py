"""The draft that a run is frozen with."""

from collections.abc import Sequence
from itertools import accumulate
from uuid import UUID

from conclave_gateway.drafts import notices
from conclave_gateway.drafts.reflow import FLOWING_EXTENSIONS, reflowed
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.citations.language import guess_language
from conclave_shared.claims.verdicts import letters
from conclave_shared.documents.files import extension_of
from conclave_shared.runs.drafts import DEFAULT_QUESTION, MAX_DRAFT_CHARACTERS, MAX_DRAFT_PAGES, Draft
from conclave_shared.runs.modes import MODES
from conclave_shared.runs.request import RunInput, RunRequest
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Row
from conclave_shared.text.running_lines import without_running_lines
from conclave_shared.values.diagnostics import Diagnostic

READING_PATIENCE_SECONDS = 60
PAGE_GAP = "\n"
"""No more than a line break, since a sentence may run on to the next page."""

_FIELD = "draft_document_id"
_STATE = """
SELECT d.name, j.status, j.failure, p.pages, p.characters
FROM documents d JOIN jobs j USING (id), LATERAL (
    SELECT count(*) AS pages, coalesce(sum(length(text)), 0) AS characters
    FROM document_pages WHERE document_id = d.id
) p
WHERE d.id = %(id)s AND d.account_id = %(account)s
"""
_PAGES = "SELECT page, text, origin FROM document_pages WHERE document_id = %(id)s ORDER BY page"


async def with_draft(runtime: Runtime, account_id: UUID, given: RunInput) -> RunInput:
    """Nothing that holds the draft stays among what could prove it: its file, the thread, or the question."""
    if (draft := await _draft_of(runtime, account_id, given.request)) is None:
        return given
    question = given.request.question
    if question in DEFAULT_QUESTION.values() or letters(draft.text) in letters(question):
        question = DEFAULT_QUESTION[guess_language(draft.text)]
    others = [each for each in given.documents if each.id != draft.document_id]
    changes = {
        "draft": draft,
        "request": given.request.model_copy(update={"question": question}),
        "documents": tuple(each.model_copy(update={"label": f"D{n}"}) for n, each in enumerate(others, 1)),
        "rules": given.rules.model_copy(update={"final_check": True, "looks_up_references": True}),
        "memory": None,
        "thread": None,
    }
    return given.model_copy(update=changes)


def subject_of(given: RunInput) -> str:
    """What names the run in lists."""
    if given.draft is None or given.request.question not in DEFAULT_QUESTION.values():
        return given.request.question
    return f"{given.request.question} · {given.draft.name or ' '.join(given.draft.text[:300].split())}"


async def _draft_of(runtime: Runtime, account_id: UUID, request: RunRequest) -> Draft | None:
    offered = (request.draft is not None) + (request.draft_document_id is not None)
    if not MODES[request.mode].takes_draft:
        if offered:
            raise Refusal(422, notices.DRAFT_OUT_OF_PLACE(), field="draft")
        return None
    if offered != 1:
        raise Refusal(422, notices.NEEDS_ONE_DRAFT(), field="draft")
    if request.draft_document_id:
        return await _from_file(runtime, account_id, request.draft_document_id)
    if not request.draft or not letters(request.draft):
        raise Refusal(422, notices.DRAFT_EMPTY(), field="draft")
    return Draft(text=request.draft)


async def _from_file(runtime: Runtime, account_id: UUID, document_id: UUID) -> Draft:
    params = {"id": document_id, "account": account_id}
    state = await runtime.database.first(_STATE, params)
    if state and state["status"] == "running":
        await runtime.watchers.until_ended(document_id, READING_PATIENCE_SECONDS)
        state = await runtime.database.first(_STATE, params)
    if state is None:
        raise not_found(_FIELD)
    _check_state(state)
    return _joined(state["name"], document_id, await runtime.database.rows(_PAGES, params))


def _check_state(state: Row) -> None:
    name = state["name"]
    if state["failure"]:
        cause = Diagnostic.model_validate(state["failure"])
        raise Refusal(422, notices.DRAFT_UNREADABLE(name=name, cause=cause), field=_FIELD)
    if state["status"] not in ("completed", "partial"):
        raise Refusal(409, notices.DRAFT_STILL_READ(name=name), field=_FIELD)
    if state["pages"] > MAX_DRAFT_PAGES or state["characters"] > MAX_DRAFT_CHARACTERS:
        size = {"pages": state["pages"], "characters": state["characters"]}
        limits = {"max_pages": MAX_DRAFT_PAGES, "max_characters": MAX_DRAFT_CHARACTERS}
        raise Refusal(422, notices.DRAFT_TOO_LONG(name=name, **size, **limits), field=_FIELD)


def _joined(name: str, document_id: UUID, pages: Sequence[Row]) -> Draft:
    texts = [page["text"] for page in pages]
    if extension_of(name) in FLOWING_EXTENSIONS:
        texts = reflowed(texts)
    elif extension_of(name) == ".pdf":
        texts = without_running_lines(texts)
    text = PAGE_GAP.join(texts)
    if not letters(text):
        raise Refusal(422, notices.DRAFT_NOT_READ(name=name), field=_FIELD)
    return Draft(
        text=text,
        name=name,
        document_id=document_id,
        page_starts=tuple(accumulate((len(each) + len(PAGE_GAP) for each in texts[:-1]), initial=0)),
        unread_pages=tuple(page["page"] for page in pages if page["origin"] == "unread"),
    )
