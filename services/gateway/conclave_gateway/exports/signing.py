"""What a person did with a checked text: the corrections offered to them, and their approval."""

from datetime import UTC

from conclave_gateway.exports import listings
from conclave_gateway.exports.listings import Entry, Listing, quotation
from conclave_gateway.exports.wording import WORDS
from conclave_gateway.runs.schemas import DecidedCorrection, Run
from conclave_shared.runs.approval import OpenMark
from conclave_shared.values import Language

_DATES: dict[Language, str] = {"en": "%Y-%m-%d", "fr": "%d/%m/%Y"}


def date_of(run: Run) -> str:
    return run.created_at.astimezone(UTC).strftime(_DATES[run.language])


def byline(run: Run, language: Language) -> list[str]:
    reservations = len(listings.reservations(run, language).entries)
    warning = f" {WORDS[language]['see_reservations'].format(count=reservations)}" * bool(reservations)
    return [f"{date_of(run)} · {listings.coverage(run, language)}{warning}", *standing(run, language)]


def corrections(run: Run, language: Language) -> Listing:
    entries = [Entry(quotation(each.text, language), proposal(each, language)) for each in run.corrections]
    return Listing(WORDS[language]["corrections"], entries)


def proposal(correction: DecidedCorrection, language: Language) -> list[str]:
    """The replacement in full, how its own check went, and what the user decided."""
    words, text = WORDS[language], correction.replacement
    verdict = "no_source" if correction.verdict == "unsourced" else correction.verdict
    decided = {"accepted": [words["accepted"]], "rejected": [words["rejected_correction"]], None: []}
    return [
        words["correction"].format(text=quotation(text, language, 3 * len(text))),
        words["correction_verdict"].format(verdict=words[verdict]),
        *decided[correction.decision],
    ]


def approval(run: Run, language: Language) -> Listing:
    words, lead = WORDS[language], standing(run, language)
    marks = run.approval.acknowledged if run.approval else ()
    if run.approval:
        lead += [words["digest"].format(digest=run.approval.digest), *[words["acknowledged"]] * bool(marks)]
    return Listing(words["approval"], [_acknowledged(mark, run, language) for mark in marks], lead)


def standing(run: Run, language: Language) -> list[str]:
    """An edited text says that it is not approved, since an earlier version may have been."""
    words = WORDS[language]
    if (given := run.approval) is None:
        return [words["not_approved"].format(version=run.version)] * (run.version > 1)
    name = f"{given.name} ({given.email})" if given.name else given.email
    date = given.approved_at.astimezone(UTC).strftime(f"{_DATES[language]} (%H:%M UTC)")
    return [words["approved"].format(version=run.version, name=name, date=date)]


def _acknowledged(mark: OpenMark, run: Run, language: Language) -> Entry:
    words = WORDS[language]
    if not mark.text:
        return Entry(words["no_final_check"])
    if mark.id.startswith("L"):
        status = words["law_status"].format(status=words[f"law_{mark.status}"])
    else:
        status = words["no_source" if run.own_text and mark.status == "unsourced" else mark.status]
    return Entry(f"{quotation(mark.text, language)} — {status}")
