"""The bounded tool loop, in which the analyst chooses the pages to read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from conclave_analyst import store
from conclave_analyst.reading import briefing, notices
from conclave_analyst.reading.casting import capacity
from conclave_analyst.reading.desk import Desk, within
from conclave_analyst.reading.stacks import Stacks
from conclave_analyst.reading.tools import (
    HITS_PER_SEARCH,
    MAX_CALLS_PER_TURN,
    MAX_PAGES_PER_READ,
    MAX_TURNS,
    Finish,
    Note,
    Read,
    Search,
    action_of,
    tools,
)
from conclave_analyst.searching import Searcher
from conclave_shared.configuration.casting import Cast
from conclave_shared.documents.files import MAX_QUERY_CHARACTERS, PageHit
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.messages import Message, ToolCall
from conclave_shared.stages.asking import Brief, ask_with_tools, estimate_tokens, material, sections
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

ORIENTATION_SHARE = 0.3
MAX_ORIENTATION_TOKENS = 12_000
TURN_SHARE = 0.45
"""Of the room left by the instructions. The rest is for the notebook and earlier turns."""

NAME_ONE = "Name one document as a search result does, such as L1 or D1."
REMINDER = "Act through the tools: search, read, note, or finish if you have read enough."


class Hits(Frozen):
    """What the journal keeps of a search, whose ranking depends on the embeddings that were ready."""

    pages: tuple[tuple[UUID, PageHit], ...]
    notes: tuple[Diagnostic, ...]
    """What the search told the user, to be told again on a replay."""


@dataclass(frozen=True)
class Loop:
    run: RunContext
    cast: Cast
    desk: Desk
    searcher: Searcher
    stacks: Stacks | None = None

    async def choose_pages(self, request: str) -> Diagnostic | None:
        """Fills the desk. Returns what cut the reading short, if anything did."""
        cast = replace(self.cast, fallbacks=tuple(model for model in self.cast.fallbacks if model.tools))
        brief, budget = self._brief(request), capacity(cast.model)
        room = budget - brief.tokens - estimate_tokens(str(tools()))
        orientation = await self._orientation(min(int(room * ORIENTATION_SHARE), MAX_ORIENTATION_TOKENS))
        messages = list(replace(brief, user=sections(orientation, brief.user)).messages)
        for turn in range(1, MAX_TURNS + 1):
            messages[-1] = _with_notebook(messages[-1], self.desk.notebook(turns_used=turn - 1))
            sent = within(messages, budget)
            try:
                reply = await ask_with_tools(
                    self.run.work, f"reading/{turn}", cast, sent, tools(), temperature=brief.temperature
                )
            except StepFailed as failure:
                return failure.cause
            results = await self._answer(turn, reply.tool_calls, int(room * TURN_SHARE))
            # A model that stops calling tools after reading has finished, in its own way.
            if self.desk.finished or (not results and (self.desk.opened or turn > 1)):
                return None
            if self.desk.pages_left <= 0:
                return notices.OUT_OF_PAGES(pages=self.desk.page_budget)
            messages += [reply.as_message(), *(results or [Message(role="user", content=REMINDER)])]
        return notices.OUT_OF_TURNS(turns=MAX_TURNS)

    async def _orientation(self, budget: int) -> str:
        corpus, database = self.desk.corpus, self.run.work.runtime.database
        outlines = {
            label: await store.open_outline(database, document_id, corpus.documents[label])
            for document_id, label in corpus.labels.items()
            if label not in corpus.in_part
        }
        return briefing.orientation(outlines, budget)

    def _brief(self, request: str) -> Brief:
        limits = {
            "max_turns": MAX_TURNS,
            "pages_per_read": MAX_PAGES_PER_READ,
            "page_budget": self.desk.page_budget,
        }
        values = {name: str(limit) for name, limit in limits.items()}
        return self.run.brief(
            "analyst.reading", request, after=["analyst.libraries"] if self.stacks else [], values=values
        )

    async def _answer(self, turn: int, calls: Sequence[ToolCall], room: int) -> list[Message]:
        results = []
        for position, call in enumerate(calls, 1):
            if position > MAX_CALLS_PER_TURN:
                result = f"Not done: a turn takes {MAX_CALLS_PER_TURN} calls at most."
            else:
                result = await self._act(f"search/{turn}/{position}", call, room)
            room -= estimate_tokens(result)
            results.append(Message(role="tool", content=result, tool_call_id=call.id))
        return results

    async def _act(self, key: str, call: ToolCall, room: int) -> str:
        match action := action_of(call):
            case Search():
                return (
                    await self._search(key, action) if room > 0 else "Not done: no room is left in this turn."
                )
            case Read():
                return await self._read(key, action, room)
            case Note():
                return self.desk.note(action)
            case Finish():
                return self.desk.finish(action)
        return action

    async def _read(self, key: str, action: Read, room: int) -> str:
        desk, stacks = self.desk, self.stacks
        if stacks is None or (document_id := stacks.meant_by(action.document, desk.corpus)) is None:
            unknown = stacks and not desk.corpus.labels_for(action.document)
            return NAME_ONE if unknown else desk.read(action, room)
        pages = list(dict.fromkeys(action.pages))[: max(0, min(MAX_PAGES_PER_READ, desk.pages_left))]
        if (excerpt := await stacks.fetch(f"{key}/pages", document_id, pages)) is None:
            return "This document is no longer available."
        desk.corpus = await stacks.add(desk.corpus, excerpt)
        if (label := desk.corpus.labels.get(document_id)) is None:
            return f"No text on these pages. This document's pages go from 1 to {len(excerpt.origins)}."
        return desk.read(action.model_copy(update={"document": label}), room)

    async def _search(self, key: str, action: Search) -> str:
        query = action.query.strip()[:MAX_QUERY_CHARACTERS]
        results = sections(
            material("search results", await self._search_attached(key, query, action.document)),
            material("library results", await self._search_libraries(key, query, action.document)),
        )
        return results or "No page matches. Try other words, or go by the outline."

    async def _search_attached(self, key: str, query: str, reference: str) -> str:
        corpus = self.desk.corpus
        if self.stacks and reference and self.stacks.meant_by(reference, corpus):
            return ""
        wanted = set(corpus.labels_for(reference) or corpus.documents) - corpus.in_part
        among = [document_id for document_id, label in corpus.labels.items() if label in wanted]
        hits = await self._hits(key, query, among) if query and among else ()
        return "\n".join(f"[{corpus.labels[document]} p. {hit.page}] {hit.snippet}" for document, hit in hits)

    async def _search_libraries(self, key: str, query: str, reference: str) -> str:
        if not (self.stacks and query):
            return ""
        one = self.stacks.meant_by(reference, self.desk.corpus) if reference else None
        if reference and not one and self.desk.corpus.labels_for(reference):
            return ""
        return self.stacks.listing(await self.stacks.search(f"{key}/libraries", query, [one] if one else []))

    async def _hits(self, key: str, query: str, among: Sequence[UUID]) -> Sequence[tuple[UUID, PageHit]]:
        """`key` itself belongs to the call that embeds the query."""
        work = self.run.work

        async def search() -> Hits:
            earlier = len(work.notes)
            pages = await self.searcher.search(key, query, among, HITS_PER_SEARCH)
            return Hits(pages=tuple(pages), notes=tuple(work.notes[earlier:]))

        hits = await work.journal.step(f"{key}/hits", Hits, search, request={"query": query, "among": among})
        for note in hits.notes:
            work.note(note)
        return hits.pages


def _with_notebook(message: Message, notebook: str) -> Message:
    """Joined to the last result, since some providers refuse a user's message after a tool's."""
    return message.model_copy(update={"content": sections(message.content, notebook)})
