"""What a run remembers of its conversation, under the rules that remember the thread."""

import re
from collections.abc import Mapping

from conclave_shared.runs.grounding import Grounding, KeptSource
from conclave_shared.values import Frozen
from conclave_shared.values.material import AttachedDocument, PageText

REFERENCE = re.compile(r"( ?)\[([SD]\d+)(?: p\. (\d+))?\]")
"""The one spelling that a checked text has: the space before, the label and the page."""


class Exchange(Frozen):
    question: str
    answer: str


class Thread(Frozen):
    recent: tuple[Exchange, ...] = ()
    """Oldest first. The answers cite `sources` and `pages` by the labels that they have here."""
    cut: bool = False
    """Whether the last exchange alone was over the budget."""

    older_count: int = 0
    user_words: tuple[str, ...] = ()
    """What the user wrote in the older exchanges. Code keeps it, so that no summary can lose it."""
    summary: str = ""
    to_summarise: tuple[Exchange, ...] = ()
    """The older exchanges that `summary` does not cover yet."""
    digest: str = ""
    """Names all the older exchanges."""

    sources: tuple[KeptSource, ...] = ()
    documents: tuple[AttachedDocument, ...] = ()
    """Those cited earlier that this run does not name. Their labels follow the run's own."""
    pages: tuple[PageText, ...] = ()
    notebook: tuple[str, ...] = ()
    """What the analyst established in earlier runs."""

    @property
    def said_by_user(self) -> tuple[str, ...]:
        return (*self.user_words, *(exchange.question for exchange in self.recent))

    def joined_to(self, grounding: Grounding) -> tuple["Thread", Grounding]:
        """The earlier sources go after those just found, and the answers are relabelled to match."""
        sources = {(source.url, source.text): source for source in grounding.sources}
        labels = {}
        for source in self.sources:
            next_one = source.model_copy(update={"id": f"S{len(sources) + 1}"})
            labels[source.id] = sources.setdefault((source.url, source.text), next_one).id
        added = tuple(source for source in sources.values() if source not in grounding.sources)
        recent = tuple(
            Exchange(question=each.question, answer=relabel(each.answer, labels)) for each in self.recent
        )
        return (
            self.model_copy(update={"recent": recent, "sources": (), "to_summarise": ()}),
            grounding.model_copy(update={"sources": (*grounding.sources, *added)}),
        )


def relabel(text: str, labels: Mapping[str, str]) -> str:
    """A label that is not in `labels` stays."""
    return REFERENCE.sub(lambda found: found[0].replace(found[2], labels.get(found[2], found[2])), text)


def without_references(text: str) -> str:
    return REFERENCE.sub("", text)
