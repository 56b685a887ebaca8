"""Chooses the pages against which a draft is checked. No model is called and no note is written."""

from collections.abc import Iterator
from itertools import zip_longest

from rapidfuzz import fuzz

from conclave_analyst.reading.corpus import Corpus
from conclave_shared.citations import Citable
from conclave_shared.claims.cutting import statements_of
from conclave_shared.claims.verdicts import letters
from conclave_shared.runs.drafts import Draft
from conclave_shared.runs.reading import Reading
from conclave_shared.values.diagnostics import Diagnostic, info
from conclave_shared.values.material import PageText

MAX_CHARACTERS = 600_000
PAGES_A_STATEMENT = 3
SAME_TEXT_SIMILARITY = 95
COMPARED_CHARACTERS = 20_000

DRAFT_IS_NO_SOURCE = info(
    "draft_is_no_source",
    en="{name} is the text being checked, so it was not used as a source.",
    fr="{name} est le texte à vérifier : il n’a pas servi de source.",
)
PAGES_COMPARED = info(
    "pages_compared",
    en="The text was compared with the {read} pages closest to its statements, out of {total}.",
    fr="Le texte a été comparé aux {read} pages les plus proches de ses affirmations, sur {total}.",
)


def pages_for_draft(corpus: Corpus, draft: Draft) -> tuple[Reading, list[Diagnostic]]:
    pages = list(corpus.pages())
    copies = [
        each
        for each in corpus.attached
        if is_copy(" ".join(page.text for page in pages if page.document == each.label), draft)
    ]
    notes = [DRAFT_IS_NO_SOURCE(name=each.name) for each in copies]
    labels = {each.label for each in copies}
    usable = [page for page in pages if page.document not in labels]
    if sum(len(page.text) for page in usable) > MAX_CHARACTERS:
        chosen = _within_limit(page for page in _closest(corpus, draft) if page.document not in labels)
        notes.append(PAGES_COMPARED(read=len(chosen), total=len(usable)))
        usable = [page for page in usable if page in chosen]
    return Reading(note="", pages=tuple(usable)), notes


def is_copy(text: str, draft: Draft) -> bool:
    """A short text must be the very same: one sentence may rightly repeat its source but for a figure."""
    theirs, own = letters(text), letters(draft.text)
    if len(own) < 1_000 or abs(len(theirs) - len(own)) > len(own) // 10:
        return theirs == own
    return fuzz.ratio(theirs[:COMPARED_CHARACTERS], own[:COMPARED_CHARACTERS]) >= SAME_TEXT_SIMILARITY


def subjects_of(draft: Draft) -> list[str]:
    return [statement.wording for statement in statements_of(draft.text, Citable(), True)]


def _closest(corpus: Corpus, draft: Draft) -> Iterator[PageText]:
    """Every statement's best page comes before any second best."""
    ranked = [corpus.likeliest(subject, PAGES_A_STATEMENT) for subject in subjects_of(draft)]
    return (page for rank in zip_longest(*ranked) for page in rank if page)


def _within_limit(pages: Iterator[PageText]) -> set[PageText]:
    chosen: set[PageText] = set()
    room = MAX_CHARACTERS
    for page in pages:
        if page not in chosen and len(page.text) <= room:
            chosen.add(page)
            room -= len(page.text)
    return chosen
