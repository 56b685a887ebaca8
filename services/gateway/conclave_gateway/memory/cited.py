"""Carries what earlier answers cited into a new run, under labels that do not clash with its own."""

from collections.abc import Collection, Sequence
from re import Match
from uuid import UUID

from conclave_shared.runs.grounding import KeptSource
from conclave_shared.runs.record import RunRecord
from conclave_shared.runs.thread import REFERENCE
from conclave_shared.values.material import AttachedDocument, PageText

MAX_NOTEBOOK_ENTRIES = 20


class Carried:
    """Give it the latest run first: what is cited after the budget is spent loses its reference."""

    def __init__(self, attached: Sequence[AttachedDocument], readable: Collection[UUID], budget: int) -> None:
        self._labels = {document.id: document.label for document in attached}
        self._readable = readable
        self._budget = budget
        self.sources: dict[tuple[str, str], KeptSource] = {}
        self.documents: list[AttachedDocument] = []
        self.pages: dict[tuple[UUID, int], PageText] = {}

    def relabel(self, text: str, record: RunRecord) -> str:
        """`text` cites the material of that run."""
        return REFERENCE.sub(lambda found: self._reference(found, record), text)

    def notebook(self, records: Sequence[RunRecord]) -> tuple[str, ...]:
        """Only entries whose pages come along: the others could not be checked."""
        entries = (
            self.relabel(entry, record)
            for record in records
            for entry in (record.reading.notebook if record.reading else ())
        )
        return tuple(dict.fromkeys(filter(REFERENCE.search, entries)))[:MAX_NOTEBOOK_ENTRIES]

    def _reference(self, found: Match[str], record: RunRecord) -> str:
        space, label, page = found.groups()
        new = self._source(label, record) if label[0] == "S" else self._page(label, int(page or 0), record)
        return f"{space}[{new}]" if new else ""

    def _source(self, label: str, record: RunRecord) -> str | None:
        grounding = (record.deliberation and record.deliberation.grounding) or record.case_file.grounding
        if (source := next((each for each in grounding.sources if each.id == label), None)) is None:
            return None
        key = source.url, source.text
        if key not in self.sources and self._affords(source.text):
            self.sources[key] = source.model_copy(update={"id": f"S{len(self.sources) + 1}"})
        return self.sources[key].id if key in self.sources else None

    def _page(self, label: str, number: int, record: RunRecord) -> str | None:
        citable = record.case_file.citable
        document = next((each for each in citable.documents if each.label == label), None)
        page = next((each for each in citable.pages if (each.document, each.page) == (label, number)), None)
        if document is None or page is None or document.id not in self._readable:
            return None
        key = document.id, number
        if key not in self.pages and self._affords(page.text):
            self.pages[key] = page.model_copy(update={"document": self._label(document)})
        return f"{self.pages[key].document} p. {number}" if key in self.pages else None

    def _label(self, document: AttachedDocument) -> str:
        if document.id not in self._labels:
            self._labels[document.id] = f"D{len(self._labels) + 1}"
            self.documents.append(document.model_copy(update={"label": self._labels[document.id]}))
        return self._labels[document.id]

    def _affords(self, text: str) -> bool:
        if affordable := len(text) <= self._budget:
            self._budget -= len(text)
        return affordable
