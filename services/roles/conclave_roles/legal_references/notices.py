"""What a run says about the legal references of the text that it delivers."""

from collections.abc import Iterator, Sequence

from conclave_shared.law import reasons
from conclave_shared.law.model import LegalReference
from conclave_shared.values.diagnostics import Diagnostic, info, reservation

NOT_FOUND = reservation(
    "references_not_found",
    en="Looked up and not found: {references}.",
    fr="Références cherchées et introuvables : {references}.",
)
MISMATCHED = reservation(
    "references_mismatched",
    en="The number exists, but under another date or court: {references}.",
    fr="Le numéro existe, mais sous une autre date ou une autre juridiction : {references}.",
)
REPEALED = reservation(
    "references_repealed",
    en="No longer in force: {references}.",
    fr="Références qui ne sont plus en vigueur : {references}.",
)
UNANSWERED = reservation(
    "references_unanswered",
    en="Could not be looked up: {references}. {cause}",
    fr="Références qui n’ont pas pu être vérifiées : {references}. {cause}",
)
NO_LAW_SOURCE = info(
    "references_not_looked_up",
    en="The legal references were not looked up, because no source of law is set up. "
    "An administrator can add one.",
    fr="Les références juridiques n’ont pas été vérifiées, faute de source de droit. "
    "Un administrateur peut en ajouter une.",
)
WANTING_BESIDE = reservation(
    "open_point_references_wanting",
    en="Cited in the points left open, and not found or no longer in force: {references}.",
    fr="Références citées dans les points restés ouverts, introuvables ou abrogées : {references}.",
)
NOT_CHECKED_BESIDE = info(
    "open_point_references_not_checked",
    en="Cited in the points left open, and not checked: {references}.",
    fr="Références citées dans les points restés ouverts, et non vérifiées : {references}.",
)
NO_ROOM = info(
    "official_texts_left_out",
    en="These texts exist, but there was no room to compare the answer with them: {references}.",
    fr="Ces textes existent, mais la place a manqué pour y confronter la réponse : {references}.",
)


def notes_beside(references: Sequence[LegalReference]) -> Iterator[Diagnostic]:
    if wanting := [each for each in references if each.status in ("not_found", "repealed")]:
        yield WANTING_BESIDE(references=named(wanting))
    if unchecked := [each for each in references if each.status == "not_checked"]:
        yield NOT_CHECKED_BESIDE(references=named(unchecked))


def notes_on(references: Sequence[LegalReference]) -> Iterator[Diagnostic]:
    unchecked = [each for each in references if each.status == "not_checked"]

    def because(code: str) -> list[LegalReference]:
        return [each for each in unchecked if each.reason and each.reason.code == code]

    if because(reasons.NO_LAW_SOURCE.code):
        yield NO_LAW_SOURCE()
    if unanswered := because(reasons.UNANSWERED.code):
        yield UNANSWERED(references=named(unanswered), cause=unanswered[0].reason)
    for notice, concerned in (
        (NOT_FOUND, [each for each in references if each.status == "not_found"]),
        (MISMATCHED, because(reasons.ANOTHER_TEXT.code)),
        (REPEALED, [each for each in references if each.status == "repealed"]),
    ):
        if concerned:
            yield notice(references=named(concerned))


def named(references: Sequence[LegalReference]) -> str:
    names = (f"{each.number} ({each.code})" if each.code else each.text for each in references)
    return " ; ".join(dict.fromkeys(names))
