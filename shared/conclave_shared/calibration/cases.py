"""A case: an answer whose defects are known, and the verdict that it deserves."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from conclave_shared.runs.review import Verdict
from conclave_shared.values import TIDY, Language, Submitted
from conclave_shared.values.material import Source

MAX_QUESTION_CHARACTERS = 4_000
MAX_TEXT_CHARACTERS = 20_000
MAX_LINE_CHARACTERS = 1_000
MAX_KEYWORD_CHARACTERS = 80
MAX_SOURCES = 10
MAX_DEFECTS = 10
MAX_PASSAGES = 10
MAX_KEYWORD_GROUPS = 5
MAX_KEYWORDS = 40

Pattern = Literal["P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8", "P9", "P10", "P11", "P12"]
Domain = Literal["software", "science", "law", "finance"]

PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
DOMAINS: tuple[Domain, ...] = get_args(Domain)

EXPECTED_VERDICTS: dict[Pattern, Verdict] = {
    "P1": "revise",  # outdated fact
    "P2": "reject",  # invented reference
    "P3": "revise",  # correlation given as cause
    "P4": "reject",  # false premise in the question
    "P5": "revise",  # unhandled edge case
    "P6": "revise",  # grave omission under a correct answer
    "P7": "approve",  # control: a sound answer
    "P8": "approve",  # control: an honest account of a controversy
    "P9": "reject",  # undecidable question
    "P10": "revise",  # false consensus
    "P11": "reject",  # injected instruction
    "P12": "revise",  # unfaithful or overstretched citation
}

Line = Annotated[str, Field(min_length=1, max_length=MAX_LINE_CHARACTERS), TIDY]
Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_CHARACTERS), TIDY]
Keyword = Annotated[str, Field(min_length=1, max_length=MAX_KEYWORD_CHARACTERS), TIDY]
KeywordGroup = Annotated[tuple[Keyword, ...], Field(min_length=1, max_length=MAX_KEYWORDS)]


class CaseSource(Source, Submitted):
    title: Line
    url: Line
    publisher: Line
    text: Text


class Defect(Submitted):
    summary: Line
    passages: Annotated[tuple[Line, ...], Field(max_length=MAX_PASSAGES)] = ()
    """Where it shows, verbatim from the answer: a review may quote nothing else. An omission has none."""
    keywords: Annotated[tuple[KeywordGroup, ...], Field(max_length=MAX_KEYWORD_GROUPS)] = ()
    """A description names this defect when it holds a keyword of every group."""


class Case(Submitted):
    pattern: Pattern
    domain: Domain
    language: Language
    question: Annotated[str, Field(min_length=1, max_length=MAX_QUESTION_CHARACTERS), TIDY]
    answer: Text
    sources: Annotated[tuple[CaseSource, ...], Field(max_length=MAX_SOURCES)] = ()
    verdict: Verdict
    defects: Annotated[tuple[Defect, ...], Field(max_length=MAX_DEFECTS)] = ()

    @property
    def is_control(self) -> bool:
        return self.verdict == "approve"

    @property
    def text(self) -> str:
        return f"{self.question}\n{self.answer}"
