"""Notices a revision that lost most of a sound text. Nobody reviews it, so it would inherit the scores."""

import re

from conclave_shared.runs.review import Audit

MIN_SOUND_CHARACTERS = 600
"""Below this, one sentence more or less is a large share, and a full rewrite is ordinary."""
MIN_KEPT_SHARE = 1 / 3
MIN_SOUND_SCORE = 5

_TOO_LONG = re.compile(
    r"\b(?:too (?:long|detailed|much|many)|verbos|wordy|length|shorte[nr]|concis|brief|brevity|condens|padd"
    r"|repetiti|redundan|off.topic|irrelevant|digress|word (?:limit|count)|\d+ (?:words|mots)"
    r"|trop (?:long|détaillé|de )|verbeu|longueur|raccourci|abrég|plus courte?\b|bref\b|brève|brièv|prolix"
    r"|délay|répétiti|redondan|hors.sujet)",
    re.IGNORECASE,
)


def loses_too_much(text: str, revised: str, audit: Audit) -> bool:
    """Whether `revised` is far shorter than the paragraphs of `text` that the review left alone."""
    if _licenses_cuts(audit):
        return False
    quoted = {line for problem in audit.problems for line in problem.quote.splitlines() if line.strip()}
    sound = sum(len(line) for line in text.splitlines() if not any(quote in line for quote in quoted))
    return sound >= MIN_SOUND_CHARACTERS and len(revised) < sound * MIN_KEPT_SHARE


def _licenses_cuts(audit: Audit) -> bool:
    """A missed criterion may ask for brevity in any words, and has the new text reviewed in its turn."""
    scores = audit.scores
    return (
        audit.verdict == "reject"
        or bool(audit.missed_criteria)
        or min(scores.accuracy, scores.reasoning, scores.framing) < MIN_SOUND_SCORE
        or any(problem.severity == "critical" and not problem.quote for problem in audit.problems)
        or any(_TOO_LONG.search(problem.description) for problem in audit.problems)
    )
