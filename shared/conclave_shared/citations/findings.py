"""What the checks are given, and what they return."""

from typing import Literal, NamedTuple

from conclave_shared.values import Frozen, Language
from conclave_shared.values.material import AttachedDocument, PageText, Source

ViolationKind = Literal[
    "unknown_url", "unknown_reference", "wrong_date", "wrong_publisher", "verification_claim"
]


class Citable(Frozen):
    """Everything that a text may cite."""

    sources: tuple[Source, ...] = ()
    documents: tuple[AttachedDocument, ...] = ()
    pages: tuple[PageText, ...] = ()
    """The only pages that may be cited."""
    user_text: str = ""
    """The question and the criteria. Links found here or in `pages` are left alone."""
    grounded: bool = True
    """False when grounding was not tried: links then stay."""
    language: Language = "fr"
    """The language of the notice that replaces a link."""


class Violation(Frozen):
    kind: ViolationKind
    found: str
    replacement: str = ""
    """Empty when what was found was simply removed."""


class Checked(Frozen):
    text: str
    violations: tuple[Violation, ...] = ()
    citation_count: int = 0
    """References and links in the text as it was submitted, good and bad."""

    @property
    def bad_share(self) -> float:
        """From 0 to 1. A claim to have verified the sources is a violation, but not a citation."""
        bad = sum(violation.kind != "verification_claim" for violation in self.violations)
        return min(1.0, bad / self.citation_count) if self.citation_count else 0.0


class Passage(Frozen):
    """`text` is the slice from `start` to `end` of the source's or page's text."""

    reference: str
    """`S2` or `D1 p. 12`."""
    text: str
    start: int
    end: int


class Evidence(Frozen):
    """A cited sentence, which is the slice from `start` to `end` of the checked text, in code points."""

    sentence: str
    start: int
    end: int
    references: tuple[str, ...]
    passage: str
    """The best of `passages`; empty when nothing that is cited has any text."""
    passages: tuple[Passage, ...]
    missing: tuple[str, ...]
    """The sentence's figures and quotations that are not in what it cites, as the sentence writes them."""


class Statement(NamedTuple):
    """A sentence, a list item or a table row of a checked text."""

    start: int
    end: int
    text: str
    """The Markdown from `start` to `end`, in code points. Replacing it leaves lists and quotes whole."""
    wording: str
    """One line that reads on its own: a row has its column headings, and a list item its lead-in."""
    references: tuple[str, ...]
    """Its own, or else those that cover it, such as `S2` or `D1 p. 12`."""
