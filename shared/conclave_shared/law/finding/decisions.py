"""Court decisions, in a citation's short form or in prose."""

import re
from collections.abc import Iterator

from conclave_shared.law import courts
from conclave_shared.law.finding.dates import DATE, SIGN, day_of
from conclave_shared.law.finding.flat_text import Citation
from conclave_shared.law.lookups import Target

_CHAMBER = r"chambre (?:sociale|criminelle|commerciale|civile|mixte)"
_COURTS = {
    courts.CONSEIL_D_ETAT: (r"(?<!en )conseil d' ?etat", r"CE|C\.E\."),
    courts.ADMINISTRATIVE_APPEAL: (r"cour administrative d'appel", "CAA"),
    courts.ADMINISTRATIVE_TRIBUNAL: (r"tribunal administratif", "TA"),
    courts.CONFLICTS: (r"tribunal des conflits|t\. ?confl\.", "TC"),
    courts.CASSATION: (
        rf"cour de cassation|c\. ?cass\b\.?|cass\b\.?|{_CHAMBER}(?! de la cour)",
        r"(?:Soc|Civ|Com|Crim|Ass\. plen|Ch\. mixte)\.",
    ),
    courts.APPEAL: (r"cour d'appel", "CA"),
    courts.CONSTITUTIONAL: (r"conseil constitutionnel|c(?:ons)?\. ?const(?:it)?\b\.?", "CC"),
    courts.EUROPEAN_JUSTICE: (
        r"cour de justice de(?: l'union|s communautes) europeennes?|cj[uc]e|cjeu",
        "ECJ",
    ),
    courts.HUMAN_RIGHTS: (r"cour europeenne des droits de l'homme|cour edh", "CEDH"),
}
_NAMES = list(_COURTS)
# Initials mean other things too, a works council for one, so they count only in a citation's short form.
_COURT = re.compile(
    r"(?<![\w/])(?:"
    + "|".join(f"((?i:{name}))|({short})" for name, short in _COURTS.values())
    + r")(?![\w/])"
)
_APPEAL = r"[A-Z]? ?\d\d-\d\d\. ?\d{3}"
_REVIEW = r"\d{2,4}-\d{1,4}(?:/\d{1,4}){0,9} ?(?:DC|QPC|LP|FNR)"
_CASE = r"[CT]- ?\d{1,4}/\d\d"
_NUMBER = (
    rf"(?:(?:(?:req\.|requete|pourvoi|aff\.|affaire|RG) ?)?{SIGN}(?:RG )?|(?:req\.|requete|pourvoi|aff\.) ?"
    rf"|(?={_APPEAL}|{_REVIEW}|{_CASE}|\d{{6}}\b|\d\d[A-Z]{{2}}\d{{5}}))"
    rf"(?P<NAME>{_APPEAL}|{_REVIEW}|{_CASE}|\d\d[A-Z]{{2}}\d{{5}}|\d{{2,4}}[-/]\d{{1,5}}|\d{{3}} \d{{3}}"
    r"|C?\d{3,7})(?!\w)"
)
_PARTIES = r"(?:[^;()\d.]|(?-i:\b(?:[A-Z]\w{0,3}|c|req|aff))\.){0,90}?"
_DETAILS = (
    rf"(?:{_NUMBER.replace('NAME', 'number')}"
    rf"(?:[ ,(-]{{1,3}}(?:(?:du|en date du|rendue? le|of) )?(?P<date>{DATE}))?"
    rf"|(?P<first_date>{DATE})"
    rf"(?:(?:,{_PARTIES}| (?-i:[A-Z]){_PARTIES})??[ ,(-]{{1,3}}{_NUMBER.replace('NAME', 'last_number')})?)"
)
_RULING = r"\b(?:arret|decision|avis|jugement|ordonnance|judgment|ruling)s?"
_DATED = r"(?:(?:du|en date du|rendue?s? le|of) )?"
_BENCH = (
    r"(?:[ ,:()/-]|\b(?:ass(?:emblee)?|sect(?:ion)?|plen(?:iere)?|ord|ref|avis|soc|civ|com|crim|mixte|gde|gr"
    r"|grande|ch(?:ambres?|r)?|reunies|sous|ssr?|et|dec|qpc|sociale|criminelle|commerciale|civile"
    r"|\d\d?(?:e|re|ere|eme)|[123](?=,))\b\.?){0,24}+"
)
_SEAT = r"(?: (?:de |d')?(?-i:[A-Z][a-z]+(?:-\w+){0,3}))?"
_SHORT = re.compile(rf"{_SEAT}{_BENCH}(?:{_RULING} {_DATED})?{_DETAILS}", re.IGNORECASE)
_PROSE = re.compile(
    rf"(?:{_SEAT},? (?:du|en date du|le|rendue? le) "
    rf"|[^.;:]{{0,60}}?\b(?:un|une|son|sa|ses|deux|trois|plusieurs|dans l'|dans la|par) ?{_RULING}"
    rf"(?: [a-z']+){{0,3}}? {_DATED}){_DETAILS}",
    re.IGNORECASE,
)
_RULING_FIRST = re.compile(
    rf"(?P<word>{_RULING})(?: (?-i:[A-Z])[\w-]+){{0,3}} {_DATED}{_DETAILS}", re.IGNORECASE
)
_OF_THE_COURT = re.compile(
    r"\)?,? (?:rendue? )?(?:par )?(?:le|la|du|de la) (?:[\w ]{0,30} de la )?", re.IGNORECASE
)
_LEAD = re.compile(rf"{_RULING} (?:rendue? )?(?:du|de la|par le|par la) $", re.IGNORECASE)
_NEXT = re.compile(rf"(?: et (?:du )?| ?; )(?P<all>{_DETAILS})", re.IGNORECASE)
_TELLING_NUMBER = re.compile(
    rf"(?:pourvoi {SIGN}(?P<cassation>{_APPEAL})|(?<![\w-])(?:{SIGN})?(?P<review>{_REVIEW})"
    rf"|\b(?P<case>{_CASE}))(?!\w)(?:,? du (?P<date>{DATE}))?"
)


def decisions_in(text: str) -> Iterator[Citation]:
    """Some overlap: the one that starts first is the fullest."""
    for court in _COURT.finditer(text):
        yield from _after(court)
    for found in _RULING_FIRST.finditer(text):
        yield from _before(found)
    for found in _TELLING_NUMBER.finditer(text):
        name = {
            "cassation": courts.CASSATION,
            "review": courts.CONSTITUTIONAL,
            "case": courts.EUROPEAN_JUSTICE,
        }
        group = next(group for group in name if found[group])
        target = Target(
            kind="decision", number=_compact(found[group]), date=day_of(found["date"]), court=name[group]
        )
        yield Citation(*found.span(), target)


def _after(court: re.Match[str]) -> Iterator[Citation]:
    text, (name, by_initials) = court.string, _named(court)
    found = _SHORT.match(text, court.end()) or (None if by_initials else _PROSE.match(text, court.end()))
    if found is None or (by_initials and text.startswith(")", court.end())):
        return
    if (other := _COURT.search(text, court.end(), found.end())) and _named(other)[0] != name:
        return
    lead = _LEAD.search(text, max(0, court.start() - 30), court.start())
    yield Citation((lead or court).start(), found.end(), _target(found, name))
    position = found.end()
    while following := _NEXT.match(text, position):
        yield Citation(*following.span("all"), _target(following, name))
        position = following.end()


def _before(found: re.Match[str]) -> Iterator[Citation]:
    """Anyone makes a "décision" or gives an "avis", but only a court gives an "arrêt"."""
    text, by_a_court = found.string, found["word"].lower().startswith("arret")
    court = _COURT.search(text, found.end(), found.end() + 110)
    between = text[found.end() : court.start()] if court else ""
    linked = _OF_THE_COURT.fullmatch(between) or (by_a_court and not re.search(r"[.;:(]", between))
    if court and linked and not _named(court)[1] and not _SHORT.match(text, court.end()):
        yield Citation(found.start(), court.end(), _target(found, _named(court)[0]))
    elif by_a_court:
        yield Citation(*found.span(), _target(found, None))


def _named(court: re.Match[str]) -> tuple[str, bool]:
    """The court's name, and whether mere initials gave it."""
    rank, by_initials = divmod((court.lastindex or 1) - 1, 2)
    return _NAMES[rank], bool(by_initials)


def _target(found: re.Match[str], court: str | None) -> Target:
    number = found["number"] or found["last_number"]
    number = number and _compact(number)
    return Target(
        kind="decision",
        number=number,
        date=day_of(found["date"] or found["first_date"]),
        court=court or (courts.CASSATION if re.fullmatch(_APPEAL, number or "") else None),
    )


def _compact(number: str) -> str:
    """An appeal's leading letter is only a check character."""
    joined = re.sub(r"^[A-Z](?=\d\d-)", "", number.replace(" ", "").upper())
    return re.sub(r"(?<=\d)(?=[A-Z]+$)", " ", joined)
