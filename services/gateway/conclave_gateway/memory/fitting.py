"""Fits a conversation of any length into a fixed budget."""

import hashlib
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

from conclave_shared.runs.request import Memory
from conclave_shared.runs.thread import Exchange, Thread, without_references
from conclave_shared.stages.asking.briefs import CHARACTERS_PER_TOKEN
from conclave_shared.values import shorten

REMEMBERED_QUESTION_CHARACTERS = 400
REMEMBERED_ANSWER_CHARACTERS = 1_200
MAX_RECENT_TOKENS = 12_000
WINDOW_SHARE = 5
"""The recent exchanges take at most one part in this many of the writer's window."""
EXCHANGE_FRAME_CHARACTERS = 100
SHORTEST_PART_CHARACTERS = 200
_GAP = "\n[…]\n"

T = TypeVar("T")


def remember(question: str, answer: str) -> Memory:
    return Memory(
        question=shorten(question, REMEMBERED_QUESTION_CHARACTERS),
        answer=shorten(answer, REMEMBERED_ANSWER_CHARACTERS),
    )


def budget_for(window_tokens: int | None) -> int:
    """In characters, for the recent exchanges."""
    share = window_tokens // WINDOW_SHARE if window_tokens else MAX_RECENT_TOKENS
    return min(MAX_RECENT_TOKENS, share) * CHARACTERS_PER_TOKEN


def count_recent(exchanges: Sequence[Exchange], budget: int) -> int:
    """How many of the last ones fit whole. The very last is always recent."""
    totals = accumulate(_size(each) for each in reversed(exchanges))
    return max(1, sum(total <= budget for total in totals))


def digests(exchanges: Sequence[Exchange]) -> list[str]:
    """The nth names the first n exchanges."""
    running, names = hashlib.sha256(), []
    for exchange in exchanges:
        running.update(f"{exchange.question}\0{exchange.answer}\0".encode(errors="replace"))
        names.append(running.hexdigest()[:32])
    return names


def thread_of(
    older: Sequence[Exchange], recent: Sequence[Exchange], budget: int, summary: str = "", covered: int = 0
) -> Thread:
    """`summary` covers the first `covered` of the older exchanges."""
    cut = sum(map(_size, recent)) > budget
    uncovered = [
        each.model_copy(update={"answer": without_references(each.answer)}) for each in older[covered:]
    ]
    return Thread(
        recent=_cut_to(recent, budget) if cut else tuple(recent),
        cut=cut,
        older_count=len(older),
        user_words=tuple(shared_out(_ends([each.question for each in older], budget // 4), budget // 4)),
        summary=summary,
        to_summarise=_cut_to(_ends(uncovered, budget), 2 * budget),
        digest=digests(older)[-1] if older else "",
    )


def shared_out(texts: Sequence[str], budget: int) -> list[str]:
    """Equal parts; what a short text does not need goes to the longer ones."""
    kept = list(texts)
    for done, position in enumerate(sorted(range(len(texts)), key=lambda at: len(texts[at]))):
        kept[position] = _without_middle(texts[position], budget // (len(texts) - done))
        budget -= len(kept[position])
    return kept


def _cut_to(exchanges: Sequence[Exchange], budget: int) -> tuple[Exchange, ...]:
    parts = shared_out([text for each in exchanges for text in (each.question, each.answer)], budget)
    return tuple(Exchange(question=q, answer=a) for q, a in zip(parts[::2], parts[1::2], strict=True))


def _ends(items: Sequence[T], budget: int) -> Sequence[T]:
    """Too many to leave each a useful part: the first ones set the scene, and the last ones are current."""
    half = max(1, budget // SHORTEST_PART_CHARACTERS // 2)
    return items if len(items) <= 2 * half else [*items[:half], *items[-half:]]


def _without_middle(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    room = max(3, limit - len(_GAP))
    return text[: room - room // 3] + _GAP + text[-(room // 3) :]


def _size(exchange: Exchange) -> int:
    return len(exchange.question) + len(exchange.answer) + EXCHANGE_FRAME_CHARACTERS
