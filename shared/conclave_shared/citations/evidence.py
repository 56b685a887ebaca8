"""For each cited sentence: the best passage of what it cites, and what cannot be found there."""

from bisect import bisect_left
from collections.abc import Iterator
from datetime import date
from functools import cached_property

from conclave_shared.citations.attribution import AttributionCheck
from conclave_shared.citations.details import Details, figures_of
from conclave_shared.citations.figures import Figure
from conclave_shared.citations.findings import Citable, Evidence, Passage
from conclave_shared.citations.holdings import Holdings, language_of
from conclave_shared.citations.integrity import correct
from conclave_shared.citations.misplaced import misplaced_figures
from conclave_shared.citations.outline import Row
from conclave_shared.citations.passages import Passages, Vocabulary
from conclave_shared.citations.prose import HIDDEN, Prose, cover
from conclave_shared.citations.quotations import count_pieces
from conclave_shared.citations.sentences import REFERENCE, Sentence, cited_sentences, sentence_at
from conclave_shared.citations.statements import says_nothing


def check_evidence(checked_text: str, citable: Citable) -> tuple[Evidence, ...]:
    """One entry for each sentence, list item, cell or row that cites a supplied source or page."""
    if not REFERENCE.search(checked_text):
        return ()
    prose = Prose(checked_text)
    return _Search(prose, citable).through(_claims(prose))


class Examination:
    """Both checks of one text, which is parsed once for the two."""

    def __init__(self, text: str, citable: Citable) -> None:
        self._citable = citable
        self.checked, self._prose = correct(text, citable)

    @cached_property
    def _sentences(self) -> list[Sentence]:
        return _claims(self._prose)

    def count_quotations(self) -> int:
        """The searches of a whole source that `evidence` may make: one for each piece of a quotation."""
        return sum(count_pieces(_words(sentence)) for sentence in self._sentences)

    def evidence(self) -> tuple[Evidence, ...]:
        return _Search(self._prose, self._citable).through(self._sentences)


def _claims(prose: Prose) -> list[Sentence]:
    """The cited sentences, except that a reference alone in a cell stands for its whole row."""
    rows = [
        sentence_at(prose, prose.seen_at(row.start), prose.seen_at(row.end))
        for row in prose.outline
        if isinstance(row, Row) and any(_only_cites(prose, *cell) for cell in row.cells)
    ]

    def is_in_a_row(sentence: Sentence) -> bool:
        index = bisect_left(rows, (sentence.start + 1,)) - 1
        return index >= 0 and sentence.start < rows[index].start + len(rows[index].text)

    return sorted(rows + [sentence for sentence in cited_sentences(prose) if not is_in_a_row(sentence)])


def _only_cites(prose: Prose, start: int, end: int) -> bool:
    words = prose.words[prose.seen_at(start) : prose.seen_at(end)]
    return bool(REFERENCE.search(words)) and says_nothing(words)


def _words(sentence: Sentence) -> str:
    return cover(sentence.text, [group[:2] for group in sentence.groups], HIDDEN)


class _Cited(Holdings):
    def __init__(self, body: str, names: str, vocabulary: Vocabulary, published: date | None = None) -> None:
        super().__init__(f"{body}\n\n{names}", published)
        self.body = body
        self._vocabulary = vocabulary

    @cached_property
    def passages(self) -> Passages:
        return Passages(self.body, self._vocabulary)


class _Search:
    def __init__(self, prose: Prose, citable: Citable) -> None:
        self._prose = prose
        self._language = language_of(prose.words)
        self._user = Holdings(citable.user_text)
        self._given = figures_of(citable.user_text)
        self._attribution = AttributionCheck(citable)
        words = self._vocabulary = Vocabulary()
        names = {document.label: document.name for document in citable.documents}
        self._supplied = {
            f"S{number}": _Cited(source.text, f"{source.title}\n{source.publisher}", words, source.published)
            for number, source in enumerate(citable.sources, 1)
        } | {
            f"{page.document} p. {page.page}": _Cited(page.text, names.get(page.document, ""), words)
            for page in citable.pages
        }

    def through(self, sentences: list[Sentence]) -> tuple[Evidence, ...]:
        return tuple(evidence for evidence in map(self._evidence, sentences) if evidence)

    def _evidence(self, sentence: Sentence) -> Evidence | None:
        names = (name for group in sentence.groups for name in group.references)
        cited = {name: self._supplied[name] for name in names if name in self._supplied}
        if not cited:
            return None
        claim = _words(sentence)
        scored = list(_passages(self._vocabulary.terms_of(claim), cited))
        passages = tuple(passage for passage, _ in scored)
        start, end = map(self._prose.written_at, (sentence.start, sentence.start + len(sentence.text)))
        return Evidence(
            sentence=self._prose.markdown[start:end],
            start=start,
            end=end,
            references=tuple(cited),
            passage=max(scored, key=lambda pair: pair[1])[0].text if scored else "",
            passages=passages,
            missing=(*self._missing(claim, sentence, cited, passages), *self._attribution.doubts(sentence)),
        )

    def _missing(
        self, claim: str, sentence: Sentence, cited: dict[str, _Cited], passages: tuple[Passage, ...]
    ) -> tuple[str, ...]:
        details, groups = Details(claim, self._language), sentence.groups
        known = [*cited.values(), self._user]

        def clause(figure: Figure) -> int:
            return min(bisect_left(groups, (figure.start,)), len(groups) - 1)

        # When each reference follows a figure of its own, each answers for its own figures only.
        apart = len({clause(f) for f in details.figures if f.digits or f.amount.unit.dimension}) == len(
            groups
        )

        def answering_for(figure: Figure) -> list[Holdings]:
            if not apart or figure.is_year:
                return known
            return [*(cited[name] for name in groups[clause(figure)].references if name in cited), self._user]

        near = "\n".join(each.text for each in passages)
        missing = details.missing(known, answering_for, given=self._given, near=near)
        if missing or len(cited) > 1 or not passages:
            return missing
        return self._misplaced(claim, details.figures, passages[0])

    def _misplaced(self, claim: str, figures: list[Figure], passage: Passage) -> tuple[str, ...]:
        source = self._supplied[passage.reference]
        span = source.passages.restated(self._vocabulary.terms_of(claim), (passage.start, passage.end))
        if not span:
            return ()
        restated = source.body[span[0] : span[1]]
        return tuple(
            claim[figure.start : figure.end]
            for figure in misplaced_figures(figures, restated, figures_of(restated))
            if source.holds_figure(figure) and not self._user.holds_figure(figure)
        )


def _passages(terms: frozenset[str], cited: dict[str, _Cited]) -> Iterator[tuple[Passage, int]]:
    for reference, source in cited.items():
        if best := source.passages.best(terms):
            (start, end), score = best
            yield Passage(reference=reference, text=source.body[start:end], start=start, end=end), score
