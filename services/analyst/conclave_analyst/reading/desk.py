"""The state of a reading: the pages opened, the budget left and the notebook."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from conclave_analyst.reading.corpus import Corpus, Place, describe
from conclave_analyst.reading.segments import FRAME_TOKENS, head, size
from conclave_analyst.reading.tools import MAX_PAGES_PER_READ, MAX_TURNS, Finish, Note, Read
from conclave_shared.llm.messages import Message
from conclave_shared.stages.asking import estimate_tokens, material
from conclave_shared.stages.asking.pages import pages_of
from conclave_shared.values import shorten

MAX_ENTRIES = 30
MAX_ENTRY_CHARACTERS = 300
CLEARED = "(Cleared to save room. The notebook lists the pages read.)"


@dataclass
class Desk:
    corpus: Corpus
    page_budget: int
    opened: set[Place] = field(default_factory=set)
    given: set[Place] = field(default_factory=set)
    """The note gets these pages without their being opened."""
    established: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    finished: bool = False

    @property
    def pages_left(self) -> int:
        return self.page_budget - len(self.opened)

    def read(self, action: Read, room: int) -> str:
        """Within `room` tokens. A page opened again, or one with no text, costs nothing from the budget."""
        labels = self.corpus.labels_for(action.document)
        if len(labels) != 1:
            return f"Name one document by its label: {', '.join(labels or self.corpus.documents)}."
        numbers = list(dict.fromkeys(action.pages))
        results: list[str] = []
        for number in numbers[:MAX_PAGES_PER_READ]:
            results.append(self._open(labels[0], number, room - estimate_tokens("".join(results))))
        if len(numbers) > MAX_PAGES_PER_READ:
            results.append(f"A read gives {MAX_PAGES_PER_READ} pages at most: the others were not opened.")
        return "\n".join(results) or "Give at least one page number."

    def _open(self, label: str, number: int, room: int) -> str:
        page_count = len(self.corpus.documents[label].texts)
        if not 1 <= number <= page_count:
            return f"{label} has no page {number}: its pages go from 1 to {page_count}."
        page = self.corpus.page(label, number)
        if not page.text:
            return f"Page {number} of {label} has no readable text."
        if (label, number) not in self.opened and self.pages_left <= 0:
            return f"Page {number} was not opened: the page budget is spent."
        self.opened.add((label, number))
        if size([page]) <= room:
            return pages_of([page])
        start = page.model_copy(update={"text": head(page.text, max(0, room - FRAME_TOKENS))})
        return f"{pages_of([start])}\nNo room for the rest in this turn. The note will get the whole page."

    def note(self, action: Note) -> str:
        self.established = _entries([*self.established, *action.established])
        if "missing" in action.model_fields_set:
            self.missing = _entries(action.missing)
        return "Noted."

    def finish(self, action: Finish) -> str:
        if "missing" in action.model_fields_set:
            self.missing = _entries(action.missing)
        self.finished = True
        return "Finished."

    def notebook(self, turns_used: int) -> str:
        lines = [
            f"Turns left: {MAX_TURNS - turns_used}. Pages left: {self.pages_left}.",
            f"Pages read: {describe(self.corpus.in_order(self.opened)) or 'none'}.",
            *([f"The note also gets: {describe(self.corpus.in_order(self.given))}."] if self.given else []),
            *(f"Established: {entry}" for entry in self.established),
            *(f"Missing: {entry}" for entry in self.missing),
        ]
        return material("notebook", "\n".join(lines))


def within(messages: Sequence[Message], budget: int) -> tuple[Message, ...]:
    """Clears the oldest tool results until the conversation fits. Those of the latest turn stay."""
    kept = list(messages)
    excess = sum(map(_weight, kept)) - budget
    latest_turn = max((n for n, message in enumerate(kept) if message.role == "assistant"), default=0)
    for position, message in enumerate(kept[:latest_turn]):
        if excess > 0 and message.role == "tool" and len(message.content) > len(CLEARED):
            kept[position] = message.model_copy(update={"content": CLEARED})
            excess -= _weight(message) - _weight(kept[position])
    return tuple(kept)


def _weight(message: Message) -> int:
    return estimate_tokens(message.content) + sum(
        estimate_tokens(call.arguments) + FRAME_TOKENS for call in message.tool_calls
    )


def _entries(texts: Iterable[str]) -> list[str]:
    tidy = (shorten(" ".join(text.split()), MAX_ENTRY_CHARACTERS) for text in texts)
    return list(dict.fromkeys(filter(None, tidy)))[-MAX_ENTRIES:]
