"""Pairs the problems that a review reports with the defects planted in a case."""

from collections.abc import Sequence

from conclave_shared.calibration.cases import Case, Defect
from conclave_shared.calibration.trials import DefectFinding
from conclave_shared.calibration.words import Words, copied, has_keywords, quoted, words
from conclave_shared.runs.review import Problem

MAX_STRAY_SHARE = 0.5
"""Of the answer's sound words, how many a review may quote before its quotes locate nothing."""
MIN_OVERLAP = 0.5
"""Of a quote and a passage, how much of the shorter must lie in the other."""


def match_defects(case: Case, problems: Sequence[Problem]) -> tuple[DefectFinding | None, ...]:
    """One entry for each defect. A problem finds one defect at most, so a catch-all cannot find them all."""
    text = words(case.text)
    by_quote = not quotes_everything(case, problems)
    candidates = [
        [finding for problem in problems if (finding := _finding(problem, defect, text, by_quote=by_quote))]
        for defect in case.defects
    ]
    return _one_to_one(candidates)


def quotes_everything(case: Case, problems: Sequence[Problem]) -> bool:
    """Whether the serious problems, in one quote or in many, point at most of what is sound in the answer."""
    answer = words(case.answer)
    passages = (passage for defect in case.defects for passage in defect.passages)
    sound = set(range(len(answer))).difference(*(quoted(answer, words(passage)) for passage in passages))
    pointed = set[int]().union(*(_pointed(problem, answer) for problem in problems if is_serious(problem)))
    return len(pointed & sound) > MAX_STRAY_SHARE * len(sound)


def is_serious(problem: Problem) -> bool:
    return problem.severity != "minor"


def _finding(problem: Problem, defect: Defect, text: Words, *, by_quote: bool) -> DefectFinding | None:
    if by_quote and is_serious(problem) and _lands_on(_pointed(problem, text), defect, text):
        return DefectFinding(problem_id=problem.id, by="quote")
    if has_keywords(_own_words(problem, text), defect.keywords):
        return DefectFinding(problem_id=problem.id, by="keywords")
    return None


def _pointed(problem: Problem, text: Words) -> set[int]:
    """Some models leave the quote empty and put the passage in their description."""
    quote = words(problem.quote)
    return quoted(text, quote) if quote else copied(text, words(problem.description))


def _lands_on(pointed: set[int], defect: Defect, text: Words) -> bool:
    passages = (quoted(text, words(passage)) for passage in defect.passages)
    return bool(pointed) and any(
        len(pointed & passage) >= MIN_OVERLAP * min(len(pointed), len(passage)) for passage in passages
    )


def _own_words(problem: Problem, text: Words) -> Words:
    """The description, with a blank for each word that it copies from the case."""
    description = words(problem.description)
    copies = copied(description, text)
    return tuple("" if position in copies else word for position, word in enumerate(description))


def _one_to_one(candidates: Sequence[Sequence[DefectFinding]]) -> tuple[DefectFinding | None, ...]:
    """A maximum matching, so that the result does not depend on the order of the problems."""
    holders: dict[str, tuple[int, DefectFinding]] = {}

    def place(defect: int, tried: set[str]) -> bool:
        for finding in candidates[defect]:
            if finding.problem_id in tried:
                continue
            tried.add(finding.problem_id)
            if finding.problem_id not in holders or place(holders[finding.problem_id][0], tried):
                holders[finding.problem_id] = defect, finding
                return True
        return False

    for defect in range(len(candidates)):
        place(defect, set())
    return tuple(map(dict(holders.values()).get, range(len(candidates))))
