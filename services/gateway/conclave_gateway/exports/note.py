"""An answer as a note: what every export holds, whatever its format. It is in the question's language."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from conclave_gateway.exports import listings, signing
from conclave_gateway.exports.listings import Entry, Listing
from conclave_gateway.exports.marks import marked_answer
from conclave_gateway.exports.markup import link, plain, readable
from conclave_gateway.exports.typed import as_markdown
from conclave_gateway.exports.wording import WORDS
from conclave_gateway.runs.schemas import Run
from conclave_shared.runs.council_wording import bullets
from conclave_shared.runs.drafts import DEFAULT_QUESTION
from conclave_shared.values import Language, shorten

TITLE_CHARACTERS = 120

_SETTING = re.compile(r"\b(?:CONCLAVE|OPENROUTER|OPENLEGI|EXA|PISTE|JUDILIBRE)_[A-Z]|\b[A-Z]+_API_KEY\b")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-ZÀ-Ý][^\W\d]*[ ,’'])")


class Section(NamedTuple):
    title: str
    """Empty for the answer, which brings its own headings."""
    markdown: str
    """To be read with `markup.parser`, which knows marks, formulas and line breaks."""


class Note(NamedTuple):
    title: str
    language: Language
    created_at: datetime
    byline: list[str]
    """What a reader who skips the annex must know: how far the text was checked, and who approved it."""
    cited: Mapping[str, Entry]
    """What each label of the text stands for."""
    question: list[Section]
    """Empty if the title holds all of it."""
    body: list[Section]
    """The marked answer, and what it leaves open."""
    references: list[Section]
    """The legal references and the bibliography."""
    check: list[Section]
    """The coverage, the index, the statements to look at, their corrections, and the approval."""
    cautions: list[Section]
    """The limits of the research, and the reservations."""
    footer: str

    @property
    def answer(self) -> list[Section]:
        return [*self.body, *self.references, *self.check, *self.cautions]

    @property
    def sections(self) -> list[Section]:
        return [*self.question, *self.answer]

    @property
    def main(self) -> list[Section]:
        return [*self.question, *self.body]

    @property
    def annex(self) -> list[Section]:
        return [*self.check, *self.cautions, *self.references]


def note_of(run: Run, *, with_check: bool = True) -> Note:
    language, subject = run.language, _subject(run)
    title, text = shorten(" ".join(subject.split()), TITLE_CHARACTERS), marked_answer(run, language)
    check = [listings.check(run, language)] if with_check and run.answer and not run.markup else []
    reservations = listings.reservations(run, language)
    if run.failure:
        reservations = reservations._replace(
            entries=[*reservations.entries, Entry(run.failure.text(language))]
        )
    cautions = (listings.limits(run, language), reservations)
    return Note(
        title=title,
        language=language,
        created_at=run.created_at,
        byline=signing.byline(run, language),
        cited={} if run.is_typed else listings.cited(run),
        question=[]
        if subject != run.question or title == subject
        else [Section(WORDS[language]["question"], run.question)],
        body=[
            Section("", readable(as_markdown(text) if run.is_typed else text)),
            *_sections(*listings.left_open(run, language)),
        ],
        references=_sections(
            for_readers(listings.legal_references(run, language), language),
            listings.bibliography(run, language),
        ),
        check=_sections(
            *check,
            listings.flagged(run, language),
            signing.corrections(run, language),
            signing.approval(run, language),
        ),
        cautions=_sections(*(for_readers(each, language) for each in cautions)),
        footer=footer_of(run),
    )


def footer_of(run: Run) -> str:
    return f"Conclave · {run.created_at:%Y-%m-%d %H:%M %Z} · {run.id}"


def _subject(run: Run) -> str:
    if run.own_text is None or run.question not in DEFAULT_QUESTION.values():
        return run.question
    words = WORDS[run.language]
    return words["checked_text"] + (words["colon"] + run.own_text.name) * bool(run.own_text.name)


def _sections(*lists: Listing) -> list[Section]:
    return [Section(each.title, _markdown(each)) for each in lists if each.lead or each.entries]


def _markdown(listing: Listing) -> str:
    write = str if listing.is_markdown else plain

    def item(entry: Entry) -> str:
        line = ", ".join(filter(None, (write(entry.text), link(entry.url))))
        return f"{line}\n{bullets([write(detail) for detail in entry.details])}"

    return "\n\n".join([*map(plain, listing.lead), bullets(list(map(item, listing.entries)))]).strip()


def for_readers(listing: Listing, language: Language) -> Listing:
    """Leaves out the sentences that name a setting, which are meant for whoever runs the instance."""

    def told(message: str) -> str:
        kept = (sentence for sentence in _SENTENCE_END.split(message) if not _SETTING.search(sentence))
        return " ".join(kept) or WORDS[language]["needs_setting"]

    entries = [Entry(told(each.text), list(map(told, each.details)), each.url) for each in listing.entries]
    return listing._replace(entries=entries)
