"""The sentences that may prove a statement, and those of them that one call is shown."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby

from conclave_shared import citations
from conclave_shared.citations import Passage, Statement
from conclave_shared.citations.passages import terms_of
from conclave_shared.claims.model import QUESTION
from conclave_shared.claims.verdicts import texts_of
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.stages.asking import material, sections

CITED_SHARE = 0.7
"""Of a statement's room, the part that goes first to what it cites."""
BEST_OF_THE_REST = 30
MAX_POSTINGS = 2_000
"""A term found in more sentences than this says too little to be worth following."""
COMMON_POSTINGS = 300
"""A term found in more than this only ranks the sentences that are cited or that rarer terms found."""
MAX_HEADING_CHARACTERS = 120
LABEL_CHARACTERS = 8
THREAD = (
    "The conversation so far only helps to understand the statements. An earlier answer proves nothing; "
    "what the user said is among the numbered sentences of the question."
)


class Material:
    """The sources, the document pages and the question, cut into sentences."""

    def __init__(self, case: CaseFile) -> None:
        self.sentences = [
            Passage(reference=reference, text=text[start:end], start=start, end=end)
            for reference, text in texts_of(case.citable, case.user_words).items()
            for start, end in citations.cut_material(text)
        ]
        self._titles = _titles(case)
        self._thread = case.thread
        self._of: dict[str, list[int]] = defaultdict(list)
        for position, sentence in enumerate(self.sentences):
            self._of[sentence.reference].append(position)

    def conversation(self, characters: int) -> str:
        """The thread that the writer saw, or its end. It has no numbers, so it cannot serve as a proof."""
        if (thread := self._thread) is None:
            return ""
        turns = (
            f"Question: {one_line(each.question)}\nAnswer: {one_line(each.answer)}" for each in thread.recent
        )
        summary = [f"Summary: {one_line(thread.summary)}"] if thread.summary else []
        return sections(THREAD, material("conversation", "\n".join([*summary, *turns])[-characters:]))

    def chosen_for(self, statements: Sequence[Statement], characters: int) -> list[Passage]:
        """All of it if it fits. Otherwise each statement gets an equal share, for its best passages."""
        if self._length(range(len(self.sentences))) <= characters:
            return self.sentences
        chosen = set[int]().union(*(self._best(each, characters // len(statements)) for each in statements))
        return [self.sentences[position] for position in sorted(chosen)]

    def including(self, shown: Iterable[Passage], more: Iterable[Passage]) -> list[Passage]:
        wanted = {*shown, *more}
        return [sentence for sentence in self.sentences if sentence in wanted]

    def headings_over(self, proof: Iterable[Passage]) -> tuple[Passage, ...]:
        positions = {self._headings[self._positions[sentence]] for sentence in proof}
        return tuple(self.sentences[n] for n in sorted(n for n in positions if n is not None))

    def numbered(self, shown: Sequence[Passage]) -> str:
        """Each sentence is on one line, as `[En]` for position n of `shown`, from 1."""
        blocks = []
        for reference, group in groupby(enumerate(shown, 1), key=lambda pair: pair[1].reference):
            lines = [f"[E{number}] {one_line(sentence.text)}" for number, sentence in group]
            title = [f"Title: {one_line(title)}"] if (title := self._titles.get(reference)) else []
            whole = [] if len(lines) == len(self._of[reference]) else ["Extracts only."]
            blocks.append(material(_block_name(reference), "\n".join([*title, *whole, *lines])))
        return sections(*blocks)

    def _best(self, statement: Statement, characters: int) -> set[int]:
        in_cited = set(chain.from_iterable(self._of.get(name, ()) for name in statement.references))
        scores = self._scores(statement.wording, in_cited)

        def ranked(positions: Iterable[int]) -> list[int]:
            return sorted(positions, key=lambda position: (-scores[position], position))

        cited = ranked(in_cited)
        chosen: set[int] = set()
        self._fill(chosen, cited, int(characters * CITED_SHARE))
        self._add_terms_left_out(chosen, statement.wording, cited, characters)
        self._fill(chosen, ranked(scores.keys() - in_cited)[:BEST_OF_THE_REST], characters)
        self._fill(chosen, cited, characters)
        return chosen

    def _fill(self, chosen: set[int], ranked: Iterable[int], characters: int) -> None:
        """Adds sentences with their surroundings, or failing that alone, until one does not fit."""
        for position in ranked:
            options = ({position, *self._surroundings(position)}, {position})
            fitting = next((each for each in options if self._length(chosen | each) <= characters), None)
            if fitting is None:
                return
            chosen |= fitting

    def _add_terms_left_out(
        self, chosen: set[int], wording: str, cited: Sequence[int], characters: int
    ) -> None:
        """A date or a name often stands far from the best passage. Figures first: code asks for them."""
        ranks = {position: rank for rank, position in enumerate(cited)}
        for term in sorted(terms_of(wording), key=lambda each: (each.isalpha(), -len(each), each)):
            holders = ranks.keys() & self._postings.get(term, ())
            if holders and holders.isdisjoint(chosen):
                best = min(holders, key=ranks.__getitem__)
                if self._length(chosen | {best}) <= characters:
                    chosen.add(best)

    def _surroundings(self, position: int) -> Iterator[int]:
        """The two neighbours and the nearest heading above, in the same source or page."""
        own = self._of[self.sentences[position].reference]
        yield from (other for other in (position - 1, position + 1) if own[0] <= other <= own[-1])
        if (heading := self._headings[position]) is not None:
            yield heading

    def _scores(self, wording: str, cited: set[int]) -> Counter[int]:
        found = [
            each for each in map(self._postings.get, terms_of(wording)) if each and len(each) <= MAX_POSTINGS
        ]
        rare = [each for each in found if len(each) <= COMMON_POSTINGS]
        candidates = cited.union(*rare or found)
        scores: Counter[int] = Counter()
        for postings in found:
            # Whole numbers, so that the order of a sum cannot change what a replay shows.
            weight = round(100 * math.log(1 + len(self.sentences) / len(postings)))
            scores.update(dict.fromkeys(postings & candidates, weight))
        return scores

    def _length(self, positions: Iterable[int]) -> int:
        return sum(len(self.sentences[position].text) + LABEL_CHARACTERS for position in positions)

    @cached_property
    def _positions(self) -> dict[Passage, int]:
        return {sentence: position for position, sentence in enumerate(self.sentences)}

    @cached_property
    def _postings(self) -> dict[str, set[int]]:
        """A sentence also answers to its title, which is where an article has its number."""
        titles = {reference: terms_of(title) for reference, title in self._titles.items()}
        postings = defaultdict(set)
        for position, sentence in enumerate(self.sentences):
            for term in terms_of(sentence.text) | titles.get(sentence.reference, frozenset()):
                postings[term].add(position)
        return postings

    @cached_property
    def _headings(self) -> list[int | None]:
        headings: list[int | None] = []
        for positions in self._of.values():
            latest = None
            for position in positions:
                headings.append(latest)
                latest = position if _is_heading(self.sentences[position].text) else latest
        return headings


def one_line(text: str) -> str:
    return " ".join(text.split())


def _is_heading(text: str) -> bool:
    """A title, or the line that opens a list."""
    return len(text) <= MAX_HEADING_CHARACTERS and text[-1] not in ".;,|" and text[0] not in "-•*|"


def _titles(case: CaseFile) -> dict[str, str]:
    names = {document.label: document.name for document in case.citable.documents}
    return {
        **{f"S{number}": source.title for number, source in enumerate(case.citable.sources, 1)},
        **{f"{page.document} p. {page.page}": names.get(page.document, "") for page in case.citable.pages},
    }


def _block_name(reference: str) -> str:
    if reference == QUESTION:
        return "question"
    return f"source {reference}" if reference.startswith("S") else f"page {reference}"
