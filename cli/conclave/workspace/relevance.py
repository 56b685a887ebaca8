"""Ranks files by the words they share with a question, or with its subject."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from conclave_analyst.search.words import STOP_WORDS, phrase, terms_of
from conclave_shared.citations.language import guess_language

MAX_FILES = 3
MIN_SCORE = 1.0
"""One shared word is not enough, unless it is in the file's name."""

Kind = Literal["instructions", "memory", "transcript", "topic"]

_SUBJECTS = (
    # The words that raise a subject, then those of the files that inform it.
    (
        "price pricing cost subscription discount charge fee budget invest prix tarif cout abonnement remise",
        "revenue sales margin turnover mrr arr churn price pricing budget forecast accounts"
        " revenus recettes ventes marge chiffre affaires tarifs prix comptes bilan",
    ),
    (
        "hire hiring recruit contractor salary embaucher recruter recrutement salaire prestataire",
        "team payroll headcount workload salaries runway equipe effectifs paie salaires tresorerie",
    ),
    (
        "launch marketing positioning pivot campaign brand lancer lancement positionnement campagne marque",
        "audience customers survey competitors launch conversion clients enquete concurrents lancement",
    ),
)
_EMPTY = (
    "make take get go better best good new now next keep need want faut faire dois devons mieux plus bien"
)


@dataclass(frozen=True)
class Candidate:
    path: PurePath
    """From the working folder."""
    in_name: frozenset[str]
    in_text: frozenset[str]
    length: int
    """In distinct words."""

    @property
    def kind(self) -> Kind:
        if self.path.as_posix().lower() in ("claude.md", "agents.md"):
            return "instructions"
        if self.path.name.startswith("council-transcript-"):
            return "transcript"
        return "memory" if "memory" in self.path.parts[:-1] else "topic"


class Topic:
    def __init__(self, question: str) -> None:
        self._language = guess_language(question)
        asked = self._stems(question) - self._stems(_EMPTY)
        related = (self._stems(informing) for raising, informing in _SUBJECTS if asked & self._stems(raising))
        self._weights = {stem: 0.6 for stems in related for stem in stems} | dict.fromkeys(asked, 1.0)

    def candidate(self, path: PurePath, text: str) -> Candidate:
        stems, named = self._stems(text), self._stems(path.with_suffix("").as_posix())
        wanted = frozenset(self._weights)
        return Candidate(path, wanted & named, wanted & stems, len(stems))

    def choose(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """The best of each kind comes first, so that a full `memory/` cannot hide the figures."""
        spread = Counter(stem for each in candidates for stem in each.in_text)
        scores = {each: self._score(each, spread, len(candidates)) for each in candidates}
        fitting = (c for c in candidates if c.kind in ("instructions", "memory") or scores[c] > MIN_SCORE)
        # Of two transcripts that score alike, the later name is the more recent.
        ranked = sorted(fitting, key=lambda c: (c.kind == "instructions", scores[c], c.path), reverse=True)
        leaders = {each.kind: each for each in reversed(ranked)}
        telling = [each for each in ranked if scores[each] or each is leaders[each.kind]]
        return sorted(telling, key=lambda each: each is not leaders[each.kind])[:MAX_FILES]

    def _score(self, file: Candidate, spread: Counter[str], total: int) -> float:
        """A word counts for less when most files have it, and so does a file that has most words."""
        rarity = {stem: 1 - 0.6 * (spread[stem] - 1) / total for stem in file.in_text}
        text = sum(self._weights[stem] * rarity[stem] for stem in sorted(file.in_text))
        name = sum(self._weights[stem] for stem in sorted(file.in_name))
        return 3 * name + text / max(1, math.sqrt(file.length / 500))

    def _stems(self, text: str) -> set[str]:
        words = set(phrase(text).split()) - STOP_WORDS["fr"] - STOP_WORDS["en"]
        return {stem for word in words if word.isalpha() for stem in terms_of(word, self._language)[:1]}
