"""Pairs the problems that a review reports with the defects planted in a case."""

from collections.abc import Iterator, Mapping, Sequence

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
    answer, text = words(case.answer), words(case.text)
    locating = () if quotes_everything(case, problems) else filter(is_serious, problems)
    pointed = {problem.id: _pointed(problem, answer) for problem in locating}
    said = {problem.id: _own_words(problem, text) for problem in problems}
    return _one_to_one([list(_findings(defect, answer, pointed, said)) for defect in case.defects])


def quotes_everything(case: Case, problems: Sequence[Problem]) -> bool:
    """Whether the serious problems, in one quote or in many, point at most of what is sound in the answer."""
    answer = words(case.answer)
    passages = (passage for defect in case.defects for passage in defect.passages)
    sound = set(range(len(answer))).difference(*(quoted(answer, words(passage)) for passage in passages))
    pointed = set[int]().union(*(_pointed(problem, answer) for problem in problems if is_serious(problem)))
    return len(pointed & sound) > MAX_STRAY_SHARE * len(sound)


def is_serious(problem: Problem) -> bool:
    return problem.severity != "minor"


def _findings(
    defect: Defect, answer: Words, pointed: Mapping[str, set[int]], said: Mapping[str, Words]
) -> Iterator[DefectFinding]:
    passages = [quoted(answer, words(passage)) for passage in defect.passages]
    for problem_id, description in said.items():
        if any(_overlap(pointed.get(problem_id, set()), passage) for passage in passages):
            yield DefectFinding(problem_id=problem_id, by="quote")
        elif has_keywords(description, defect.keywords):
            yield DefectFinding(problem_id=problem_id, by="keywords")


def _pointed(problem: Problem, answer: Words) -> set[int]:
    """Some models leave the quote empty and put the passage in their description."""
    quote = words(problem.quote)
    return quoted(answer, quote) if quote else copied(answer, words(problem.description))


def _overlap(pointed: set[int], passage: set[int]) -> bool:
    return bool(pointed) and len(pointed & passage) >= MIN_OVERLAP * min(len(pointed), len(passage))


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
