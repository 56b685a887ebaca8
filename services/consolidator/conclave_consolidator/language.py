"""Tells when an answer is plainly in the other language than its question."""

import re

from conclave_consolidator.code_blocks import without_code_blocks
from conclave_shared.citations import guess_language
from conclave_shared.runs.case_file import CaseFile

WINDOW_WORDS = 12
MAX_WINDOWS = 200
LEAST_SHARE = 0.75
"""An answer may quote at length in the other language."""

_ABOUT_A_LANGUAGE = re.compile(
    r"\b(?:(?:en|vers l['’]|version|langue) ?(?:anglais|fran[cç]ais)e?|(?:in|into|to) (?:english|french)"
    r"|(?:english|french) (?:version|please)|tradui[rst]|traduction|translat|anglophone|bilingu)",
    re.IGNORECASE,
)


def in_wrong_language(answer: str, case: CaseFile) -> bool:
    """False whenever it is unsure, and when the user brings up a language or a translation."""
    asked = guess_language(case.question, "fr")
    if asked != guess_language(case.question, "en") or _ABOUT_A_LANGUAGE.search(case.user_words):
        return False
    words = re.findall(r"[^\W\d_]+", without_code_blocks(answer))
    starts = range(0, len(words) - WINDOW_WORDS + 1, WINDOW_WORDS)[:MAX_WINDOWS]
    foreign = sum(guess_language(" ".join(words[n : n + WINDOW_WORDS]), asked) != asked for n in starts)
    return bool(starts) and foreign >= LEAST_SHARE * len(starts)
