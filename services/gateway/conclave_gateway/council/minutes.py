"""A council's record, arranged for reading. The report and the transcript are both made from it."""

from typing import NamedTuple

from conclave_gateway.council.wording import WORDS
from conclave_gateway.exports.marks import marked_aside
from conclave_gateway.exports.note import Section, note_of
from conclave_gateway.runs.schemas import Run
from conclave_shared.runs.council import Council, PeerReview, Stance
from conclave_shared.runs.council_wording import ADVISER_NAMES, bullets, verdict_parts


class PictureRow(NamedTuple):
    statement: str
    stances: list[Stance]
    """In the order of `council.advice`."""


class Minutes:
    def __init__(self, run: Run, council: Council) -> None:
        self.run = run
        self.council = council
        self.note = note_of(run)
        self.words = WORDS[run.language]
        self.names = ADVISER_NAMES[run.language]

    def request(self) -> list[Section]:
        """What the user gave besides the question."""
        request = self.run.request.model_copy(update={"clarifying_question": self.run.clarifying_question})
        return self._sections(clarification=request.clarified, criteria=bullets(request.criteria))

    def framing(self) -> list[Section]:
        framing = self.council.framing
        return self._sections(
            decision=framing.decision,
            context=framing.context,
            stakes=framing.stakes,
            assumptions=bullets(framing.assumptions),
        )

    def verdict(self) -> list[Section]:
        verdict = self.council.verdict
        parts = verdict_parts(verdict, self.run.language) if verdict else []
        return [Section(title, self._marked(text)) for title, text in parts]

    def dossier(self) -> str:
        return self._marked(self.council.verdict.dossier) if self.council.verdict else ""

    def picture(self) -> list[PictureRow]:
        rows = []
        for issue in self.council.verdict.issues if self.council.verdict else ():
            stances = {each.adviser: each.stance for each in issue.stances}
            rows.append(
                PictureRow(
                    self._marked(issue.statement),
                    [stances.get(a.adviser, "silent") for a in self.council.advice],
                )
            )
        return rows

    def votes(self) -> list[tuple[str, list[int]]]:
        """How many reviews singled out each adviser, counted by code."""
        reviews = self.council.reviews
        named = {
            self.words["named_strongest"]: [review.strongest for review in reviews],
            self.words["named_blind_spot"]: [review.blind_spot for review in reviews],
        }
        return [
            (title, [letters.count(advice.letter) for advice in self.council.advice])
            for title, letters in named.items()
            if letters
        ]

    def review(self, review: PeerReview) -> list[Section]:
        return [
            Section(self._naming("strongest", review.strongest), review.strongest_reason or "—"),
            Section(self._naming("blind_spot", review.blind_spot), review.blind_spot_reason or "—"),
            Section(self.words["all_missed"], review.all_missed or "—"),
        ]

    def _marked(self, text: str) -> str:
        return marked_aside(text, self.run, self.run.language)

    def _naming(self, title: str, letter: str | None) -> str:
        named = (f"{letter} ({self.names[a.adviser]})" for a in self.council.advice if a.letter == letter)
        return self.words[title] + self.words["colon"] + next(named, self.words["unnamed"])

    def _sections(self, **texts: str) -> list[Section]:
        return [Section(self.words[name], text) for name, text in texts.items() if text]
