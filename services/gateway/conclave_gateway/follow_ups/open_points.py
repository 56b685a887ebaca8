"""Finds what a run left open, and words each point as a question that stands alone."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal, NamedTuple, get_args

from conclave_gateway.runs.schemas import Run
from conclave_shared.runs.council_wording import bullets
from conclave_shared.runs.debate import Arbitration
from conclave_shared.runs.review import Round
from conclave_shared.values import Frozen, Language, shorten

MAX_FOLLOW_UPS = 4
LABEL_CHARACTERS = 120
POINT_CHARACTERS = 4_000
QUESTION_CHARACTERS = 40_000
"""With two texts of `POINT_CHARACTERS`, this stays under the limit of a run's question."""

Origin = Literal["disagreement", "missing_information", "blind_spot", "contested_point"]

_ASK: dict[Language, dict[Origin, str]] = {
    "en": {
        "disagreement": "Settle this disagreement, or say what evidence would: {point}",
        "missing_information": "This information was missing: {point}\nHow can it be obtained, and how does "
        "the answer change with it?",
        "blind_spot": "Examine this overlooked point, and say whether it changes the conclusion: {point}",
        "contested_point": "A reviewer raised this objection and the author rejected it: {point}\n"
        "Who is right?",
    },
    "fr": {
        "disagreement": "Tranchez ce désaccord, ou dites quelle preuve le permettrait : {point}",
        "missing_information": "Cette information manquait : {point}\nComment l’obtenir, et en quoi "
        "change-t-elle la réponse ?",
        "blind_spot": "Examinez ce point négligé, et dites s’il change la conclusion : {point}",
        "contested_point": "Un relecteur a fait cette objection, que l’auteur a rejetée : {point}\n"
        "Qui a raison ?",
    },
}
_POSITIONS: dict[Language, str] = {"en": "What was argued:", "fr": "Ce qui a été soutenu :"}
_QUESTION: dict[Language, str] = {"en": "The original question:", "fr": "La question de départ :"}


class FollowUp(Frozen):
    origin: Origin
    label: str
    question: str


class _Point(NamedTuple):
    origin: Origin
    text: str
    positions: tuple[str, ...] = ()


def follow_ups(run: Run) -> list[FollowUp]:
    """Origins take turns, so that four disagreements do not hide a missing datum."""
    if run.answer is None:
        return []
    distinct: dict[str, _Point] = {}
    for point in _open_points(run):
        if any(map(str.isalnum, point.text)):
            distinct.setdefault(" ".join(point.text.casefold().split()), point)
    by_origin = ([each for each in distinct.values() if each.origin == origin] for origin in get_args(Origin))
    points = [point for turn in zip_longest(*by_origin) for point in turn if point]
    return [_worded(point, run.question, run.language) for point in points[:MAX_FOLLOW_UPS]]


def _open_points(run: Run) -> Iterator[_Point]:
    if run.debate and run.debate.arbitration:
        yield from _left_by_arbiter(run.debate.arbitration)
    if run.council and run.council.verdict:
        yield from (_Point("disagreement", clash) for clash in run.council.verdict.clashes)
        yield from (_Point("blind_spot", spot) for spot in run.council.verdict.blind_spots)
    for last in run.rounds[-1:]:
        yield from (_Point("missing_information", each) for each in last.audit.missing_information)
    for review in reversed(run.rounds):
        yield from _contested(review)


def _left_by_arbiter(arbitration: Arbitration) -> Iterator[_Point]:
    for point in sorted(arbitration.disagreements, key=lambda point: not point.central):
        yield _Point("disagreement", point.topic, tuple(side.position for side in point.positions))
    for datum in sorted(arbitration.missing_data, key=lambda datum: not datum.could_reverse):
        yield _Point("missing_information", datum.description)
    yield from (_Point("blind_spot", spot) for spot in arbitration.blind_spots)


def _contested(review: Round) -> Iterator[_Point]:
    problems = {problem.id: problem for problem in review.audit.problems}
    for entry in review.journal or ():
        if entry.outcome == "contested":
            problem = problems[entry.problem_id]
            yield _Point("contested_point", problem.description, (problem.quote, entry.explanation))


def _worded(point: _Point, question: str, language: Language) -> FollowUp:
    positions = shorten(bullets(point.positions), POINT_CHARACTERS)
    parts = (
        _ASK[language][point.origin].format(point=shorten(point.text.strip(), POINT_CHARACTERS)),
        positions and f"{_POSITIONS[language]}\n{positions}",
        f"{_QUESTION[language]}\n{shorten(question, QUESTION_CHARACTERS)}",
    )
    label = shorten(" ".join(point.text.split()), LABEL_CHARACTERS)
    return FollowUp(origin=point.origin, label=label, question="\n\n".join(filter(None, parts)))
