"""Laws, ordinances, decrees and orders; European regulations and directives."""

import re
from collections.abc import Iterator

from conclave_shared.law.finding.dates import DATE, SIGN, day_of
from conclave_shared.law.finding.flat_text import Citation
from conclave_shared.law.lookups import Target
from conclave_shared.law.model import LegalKind

KINDS: dict[str, LegalKind] = {
    "loi": "law",
    "law": "law",
    "act": "law",
    "decret": "decree",
    "decret-loi": "decree",
    "decree": "decree",
    "ordonnance": "ordinance",
    "ord.": "ordinance",
    "ordinance": "ordinance",
    "arrete": "ministerial_order",
    "directive": "eu_directive",
    "dir.": "eu_directive",
    "reglement": "eu_regulation",
    "regl.": "eu_regulation",
    "regulation": "eu_regulation",
}
GDPR = "2016/679"

_ON = rf",? \(?(?:du|en date du|of) (?P<date>{DATE})(?! au \d)"
_NUMBER = rf"(?:{SIGN}|(?=(?:19|20)?\d\d-))(?P<number>\d{{2,4}} ?- ?\d{{1,4}})(?![\d/]|[-.]\d)"
# A word of an act's name is no other act, no local or judicial author, and no lead-in to a starting date.
_WORD = (
    r" (?!(?:lois?|decrets?|ordonnances?|arretes?|arrets?|articles?|compter|partir|vigueur|jo|jorf|journal"
    r"|maire|municipal|prefe\w+|juge|refere|tribunal|cloture|no|est|a ete|accords?)\b|l'(?:arr|ord|art|acc))"
    r"[a-z][\w'-]*"
)
_NAME = (
    rf"(?:(?:{_WORD}){{0,3}}?"
    rf"| (?:relati(?:f|ve)s?|portant|pour|sur|de|visant|en faveur|d'\w+)(?:{_WORD}| \d{{4}}){{1,14}}?)"
    r"""(?: ?[«"“][^«»"“”]{1,90}[»"”]| \([^()\d]{1,40}\))?"""
)
_NATIONAL = re.compile(
    r"(?<![\w-])(?<!projet de )(?<!proposition de )"
    r"(?P<word>decret-loi|loi|law|act|decret|decree|ordonnance|ord\.|ordinance|arrete)(?P<plural>s)?"
    rf"{_NAME}(?:,? \(?{_NUMBER}(?:{_ON})?"
    rf"| (?:du|en date du|of) (?P<first_date>{DATE})(?! au \d)"
    rf"(?:,? \(?{SIGN}(?P<last_number>\d{{2,4}}-\d{{1,4}})\b)?)",
    re.IGNORECASE,
)
_NEXT_NATIONAL = re.compile(
    rf"(?:,| et) (?P<all>{_NUMBER}(?:{_ON})?|du (?P<first_date>{DATE}))", re.IGNORECASE
)

_UNION = r"(?:UE|CEE|CE|EU|EEC|EC|Euratom)"
_PROVISION = r"(?:\bart(?:icle|\.) ?(?P<provision>\d{1,3})(?:er)?[^;:«»]{0,25}? (?:du|de la|of the|of) )"
_EUROPEAN_NUMBER = (
    rf"(?:\(?{_UNION}(?:, Euratom)?\)? ?)?(?:{SIGN})?(?P<number>\d{{1,4}} ?/ ?\d{{1,4}}(?: ?/ ?{_UNION})?)"
    r"(?![\w/])(?:,? (?:du Parlement europeen et du Conseil|du Conseil|de la Commission)(?=,? du \d))?"
    rf"(?:{_ON})?"
)
_EUROPEAN = re.compile(
    rf"{_PROVISION}?\b(?P<all>(?P<word>directive|dir\.|reglement|regl\.|regulation)s?"
    r"(?:[ -](?:europeen(?:ne)?s?|communautaire|social|delegue|deleguee|d'execution|cadre|du Conseil"
    r"|general sur la protection des donnees|dite?|(?-i:[A-Z])\w+|[«\"“][^«»\"“”]{1,60}[»\"”])){0,3}?"
    rf" ?{_EUROPEAN_NUMBER})",
    re.IGNORECASE,
)
_NEXT_EUROPEAN = re.compile(rf"(?:,| et| and) (?P<all>{_EUROPEAN_NUMBER})", re.IGNORECASE)
_OF_GDPR = re.compile(rf"{_PROVISION}(?:RGPD|GDPR)\b", re.IGNORECASE)


def acts_in(text: str) -> Iterator[Citation]:
    for found in _NATIONAL.finditer(text):
        kind = KINDS[found["word"].lower()]
        yield Citation(*found.span(), _target(kind, found))
        if found["plural"]:
            yield from _following(_NEXT_NATIONAL, kind, found)
    for found in _EUROPEAN.finditer(text):
        kind = KINDS[found["word"].lower()]
        yield Citation(*found.span("all"), _target(kind, found))
        yield from _following(_NEXT_EUROPEAN, kind, found)
    for found in _OF_GDPR.finditer(text):
        yield Citation(*found.span(), Target(kind="eu_regulation", number=GDPR, provision=found["provision"]))


def _following(pattern: re.Pattern[str], kind: LegalKind, first: re.Match[str]) -> Iterator[Citation]:
    position = first.end()
    while found := pattern.match(first.string, position):
        yield Citation(*found.span("all"), _target(kind, found))
        position = found.end()


def _target(kind: LegalKind, found: re.Match[str]) -> Target:
    parts = found.groupdict()
    number = parts["number"] or parts.get("last_number")
    return Target(
        kind=kind,
        number=number and number.replace(" ", "").upper(),
        date=day_of(parts["date"] or parts.get("first_date")),
        provision=parts.get("provision"),
    )
