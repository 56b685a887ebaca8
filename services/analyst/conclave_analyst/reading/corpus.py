"""A run's documents, seen as one corpus."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from uuid import UUID

from conclave_analyst.document import Document
from conclave_analyst.reading import notices
from conclave_analyst.search.index import WordIndex
from conclave_analyst.search.ranking import rank
from conclave_shared.documents.files import Origin
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import AttachedDocument, PageText

Place = tuple[str, int]
"""A document's label and a page."""


@dataclass(frozen=True)
class Corpus:
    attached: tuple[AttachedDocument, ...]
    documents: dict[str, Document]
    """By label. An attached document that could not be read is absent."""
    in_part: frozenset[str] = frozenset()
    """The labels of those that come from a library: only the pages that were fetched have their text."""

    @property
    def page_count(self) -> int:
        return sum(len(document.texts) for document in self.documents.values())

    @property
    def labels(self) -> dict[UUID, str]:
        """Of the documents that could be read, by id."""
        return {each.id: each.label for each in self.attached if each.label in self.documents}

    def with_pages(
        self, attached: AttachedDocument, origins: Sequence[Origin], texts: Mapping[int, str]
    ) -> "Corpus":
        """Pages of a library's document. One that is attached too is already there whole."""
        label = attached.label
        if label in self.documents and label not in self.in_part:
            return self
        held = self.documents[label].texts if label in self.documents else [""] * len(origins)
        joined = [texts.get(number, text) for number, text in enumerate(held, 1)]
        return Corpus(
            tuple(dict.fromkeys((*self.attached, attached))),
            self.documents | {label: Document(joined, origins, WordIndex.build(joined))},
            self.in_part | {label},
        )

    def name(self, label: str) -> str:
        return next(document.name for document in self.attached if document.label == label)

    def page(self, label: str, number: int) -> PageText:
        return PageText(document=label, page=number, text=self.documents[label].texts[number - 1])

    def pages(self) -> Iterator[PageText]:
        """Those that have text, in order."""
        for label, document in self.documents.items():
            yield from (self.page(label, number) for number, text in enumerate(document.texts, 1) if text)

    def in_order(self, places: Iterable[Place]) -> list[PageText]:
        labels = list(self.documents)
        ordered = sorted(set(places), key=lambda place: (labels.index(place[0]), place[1]))
        return [self.page(*place) for place in ordered]

    def labels_for(self, reference: str) -> list[str]:
        """The documents that a model may mean: several when they share a name, none when it is unknown."""
        wanted = reference.strip(" []").casefold()
        if not wanted:
            return list(self.documents) if len(self.documents) == 1 else []
        first_word = wanted.split()[0].rstrip(",:")
        by_label = [label for label in self.documents if label.casefold() in (first_word, f"d{wanted}")]
        return by_label or [label for label in self.documents if self.name(label).casefold() == wanted]

    def relevance(self, question: str) -> dict[Place, float]:
        """By words alone, best first. Pages that share no word with the question are absent."""
        labels = list(self.documents)
        matches = rank([document.index for document in self.documents.values()], question, self.page_count)
        return {(labels[match.document], match.page): match.score for match in matches}

    def likeliest(self, question: str, count: int) -> list[PageText]:
        """The pages that best match the question, or else the first ones."""
        return self.in_order(islice(self.relevance(question) or map(place_of, self.pages()), count))

    def namesakes(self) -> list[list[str]]:
        labels = defaultdict(list)
        for label in self.documents:
            labels[self.name(label).casefold()].append(label)
        return [group for group in labels.values() if len(group) > 1]

    def caveats(self) -> Iterator[Diagnostic]:
        for label, document in self.documents.items():
            if unread := document.pages_of("unread"):
                yield notices.PAGES_UNREAD(name=self.name(label), pages=spans(unread))
            if recognised := document.pages_of("ocr"):
                yield notices.PAGES_BY_OCR(name=self.name(label), pages=spans(recognised))
            if (estimated := document.pages_of("estimated")) and any(document.texts[estimated[0] - 1 :]):
                yield notices.PAGES_ESTIMATED(name=self.name(label), page=estimated[0])
        for labels in self.namesakes():
            yield notices.SAME_NAME(name=self.name(labels[0]), labels=", ".join(labels))


def place_of(page: PageText) -> Place:
    return page.document, page.page


def anchor(label: str, page: int) -> str:
    return f"[{label} p. {page}]"


def spans(numbers: Iterable[int]) -> str:
    """`1-3, 7`."""
    steps = groupby(enumerate(sorted(set(numbers))), key=lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in run] for _, run in steps)
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def describe(pages: Sequence[PageText]) -> str:
    """`D1 p. 1-3, 7; D2 p. 4`."""
    documents = groupby(pages, key=lambda page: page.document)
    return "; ".join(f"{label} p. {spans(page.page for page in own)}" for label, own in documents)
