"""Writes the verdicts into the text itself, so that they survive any copy of it.

A mark is plain text in square brackets, after its statement: `[⚠ contradicted by the source]`. A statement
that was proved, or that holds no fact, has none.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from conclave_gateway.exports.wording import WORDS
from conclave_gateway.runs.schemas import Run
from conclave_shared.citations.findings import Evidence, Passage
from conclave_shared.claims.model import FAULTS, Claim
from conclave_shared.runs.conclusion import CitedClaim
from conclave_shared.runs.index import ControlIndex
from conclave_shared.runs.review import Problem, Round
from conclave_shared.values import Language, shorten

WARNING, UNPROVED = "⚠", "○"
MARK = re.compile(rf"\[([{WARNING}{UNPROVED}]) [^\[\]\n]{{1,400}}\]")
LABEL_CHARACTERS = 300

_MARKUP = re.compile(r"[\[\]|<>*`\\$]")


class Mark(NamedTuple):
    start: int
    end: int
    sign: str
    label: str
    proof: tuple[Passage, ...] = ()
    remarks: tuple[str, ...] = ()


def marked_answer(run: Run, language: Language) -> str:
    return _written(run.answer or "", [*statement_marks(run, language), *_law_marks(run, language)])


def marked_aside(text: str, run: Run, language: Language) -> str:
    """For a text shown beside the answer, such as a side of a disagreement or a part of a verdict."""
    marks = [
        mark._replace(end=text.index(cited.sentence) + len(cited.sentence))
        for cited in (*run.evidence, *(each for side in run.side_evidence for each in side.evidence))
        if cited.sentence in text and (mark := _evidence_mark(cited, None, language))
    ]
    return _written(text, marks)


def statement_marks(run: Run, language: Language) -> list[Mark]:
    """The final check's verdicts, and what the reviewer or code found where it has not overruled them."""
    marks = [_claim_mark(claim, language, own_text=run.own_text is not None) for claim in run.claims]
    marks += [_evidence_mark(cited, _claim_at(run, cited.end), language) for cited in run.evidence]
    marks += _review_marks(run, language)
    return sorted(filter(None, marks), key=lambda mark: mark.end)


def _review_marks(run: Run, language: Language) -> Iterator[Mark]:
    """Nobody revises a user's text, so what its reviewer faults stands in it: a wrong sum, for instance."""
    answer = run.answer or ""
    for problem in standing_problems(run.control_index, run.rounds) if run.is_typed else ():
        if problem.quote and (start := answer.find(problem.quote)) >= 0:
            end = start + len(problem.quote)
            claim = _claim_at(run, end)
            span = (claim.start, claim.end) if claim else (start, end)
            yield Mark(*span, WARNING, WORDS[language]["faulted"], remarks=(problem.description,))


def standing_problems(index: ControlIndex | None, rounds: Sequence[Round]) -> list[Problem]:
    """Those that cost points. One that a statement's verdict repeats is not among them."""
    penalised = {penalty.problem_id for penalty in index.penalties} if index else set()
    return [problem for each in rounds[-1:] for problem in each.audit.problems if problem.id in penalised]


def _claim_at(run: Run, end: int) -> Claim | None:
    return next((claim for claim in run.claims if claim.start < end <= claim.end), None)


def _claim_mark(claim: Claim, language: Language, *, own_text: bool) -> Mark | None:
    if claim.verdict in ("supported", "not_factual"):
        return None
    words = WORDS[language]
    sign = UNPROVED if claim.verdict in ("unsourced", "unchecked") else WARNING
    verdict = "no_source" if own_text and claim.verdict == "unsourced" else claim.verdict
    label = ", ".join([words[verdict], *_missing(claim.missing, language)])
    remarks = [words[claim.doubt]] if claim.doubt and claim.doubt != "details_missing" else []
    if claim.calculation:
        remarks.append(words["calculation"] + words["colon"] + claim.calculation)
    return Mark(claim.start, claim.end, sign, label, claim.proof, tuple(remarks))


def _evidence_mark(cited: Evidence, claim: Claim | None, language: Language) -> Mark | None:
    """A checker's verdict replaces these findings, except that it never hides a contradiction."""
    words = WORDS[language]
    support = cited.support if isinstance(cited, CitedClaim) else None
    judged = claim is not None and claim.verdict != "unchecked"
    labels = [] if judged else _missing(cited.missing, language)
    unheard = support == "contradicted" and not (claim and claim.verdict in FAULTS)
    if support in FAULTS and (unheard or not judged):
        labels.insert(0, words["by_reviewer"].format(verdict=words[str(support)]))
    return Mark(cited.start, cited.end, WARNING, ", ".join(labels), cited.passages) if labels else None


def _missing(details: tuple[str, ...], language: Language) -> list[str]:
    return [WORDS[language]["missing"].format(details=" · ".join(details))] if details else []


def _law_marks(run: Run, language: Language) -> Iterator[Mark]:
    """At the end of the statement, which so stays whole. The other statuses are listed under the answer."""
    words = WORDS[language]
    for reference in run.legal_references:
        if reference.status in ("not_found", "repealed"):
            label = words["law_mark"].format(status=words[f"law_{reference.status}"], text=reference.text)
            yield Mark(reference.start, (_claim_at(run, reference.end) or reference).end, WARNING, label)


def _written(text: str, marks: Iterable[Mark]) -> str:
    placed = dict.fromkeys((_place(text, mark.end), _spelt(mark)) for mark in marks)
    pieces, done = [], 0
    for position, spelt in sorted(placed, key=lambda each: each[0]):
        # Right before a parenthesis, the brackets would make a link.
        pieces += [text[done:position], f" {spelt}", " " * text.startswith("(", position)]
        done = position
    return "".join([*pieces, text[done:]])


def _place(text: str, end: int) -> int:
    """A row's mark goes inside its last cell: a table drops whatever follows the closing bar."""
    before = text[:end].rstrip()
    if before.endswith("|") and not before.endswith("\\|"):
        before = before[:-1].rstrip(" \t")
    return len(before)


def _spelt(mark: Mark) -> str:
    label = re.sub(r"[ \t\r\n]+", " ", _MARKUP.sub("", mark.label))
    return f"[{mark.sign} {shorten(label, LABEL_CHARACTERS)}]"
