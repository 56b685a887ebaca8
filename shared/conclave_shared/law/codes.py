"""The French codes, under the exact titles that Légifrance expects and the names that people use."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

ALIASES: dict[str, tuple[str, ...]] = {
    "Code civil": ("C. civ.", "French Civil Code"),
    "Code de commerce": ("C. com.", "code du commerce", "French Commercial Code"),
    "Code de justice administrative": ("CJA", "code de la justice administrative"),
    "Code de justice militaire (nouveau)": ("code de justice militaire",),
    "Code de l'action sociale et des familles": ("CASF",),
    "Code de l'artisanat": (),
    "Code de l'aviation civile": (),
    "Code de l'entrée et du séjour des étrangers et du droit d'asile": ("CESEDA",),
    "Code de l'environnement": ("C. env.", "C. envir."),
    "Code de l'expropriation pour cause d'utilité publique": ("code de l'expropriation",),
    "Code de l'organisation judiciaire": ("COJ",),
    "Code de l'urbanisme": ("C. urb.",),
    "Code de l'éducation": ("C. éduc.",),
    "Code de l'énergie": (),
    "Code de la commande publique": ("CCP",),
    "Code de la consommation": ("C. conso.", "C. consom.", "French Consumer Code"),
    "Code de la construction et de l'habitation": ("CCH",),
    "Code de la défense": (),
    "Code de la justice pénale des mineurs": ("CJPM",),
    "Code de la mutualité": (),
    "Code de la propriété intellectuelle": ("CPI",),
    "Code de la recherche": (),
    "Code de la route": (),
    "Code de la santé publique": ("CSP", "code de santé publique", "C. santé publ."),
    "Code de la sécurité intérieure": ("CSI",),
    "Code de la sécurité sociale": ("CSS", "code de sécurité sociale", "C. séc. soc."),
    "Code de la voirie routière": (),
    "Code de procédure civile": ("CPC",),
    "Code de procédure pénale": ("CPP",),
    "Code des assurances": ("C. assur.",),
    "Code des communes": (),
    "Code des douanes": (),
    "Code des impositions sur les biens et services": ("CIBS",),
    "Code des juridictions financières": ("CJF",),
    "Code des pensions civiles et militaires de retraite": (),
    "Code des postes et des communications électroniques": ("CPCE",),
    "Code des procédures civiles d'exécution": (),
    "Code des relations entre le public et l'administration": (
        "CRPA",
        "code des relations entre l'administration et le public",
    ),
    "Code des transports": (),
    "Code du cinéma et de l'image animée": (),
    "Code du patrimoine": (),
    "Code du service national": (),
    "Code du sport": (),
    "Code du tourisme": (),
    "Code du travail": ("C. trav.", "code travail", "French Labour Code", "French Labor Code"),
    "Code forestier (nouveau)": ("code forestier",),
    "Code général de la fonction publique": ("CGFP", "code de la fonction publique"),
    "Code général de la propriété des personnes publiques": ("CG3P", "CGPPP"),
    "Code général des collectivités territoriales": ("CGCT", "code des collectivités territoriales"),
    "Code général des impôts": ("CGI", "code des impôts", "French Tax Code"),
    "Code minier (nouveau)": ("code minier",),
    "Code monétaire et financier": ("CMF", "C. mon. fin."),
    "Code pénal": ("C. pén.", "French Penal Code", "French Criminal Code"),
    "Code pénitentiaire": (),
    "Code rural et de la pêche maritime": ("CRPM", "code rural", "C. rur."),
    "Code électoral": ("C. élect.",),
    "Livre des procédures fiscales": ("LPF",),
}
UNLETTERED = frozenset(
    {
        "Code civil",
        "Code de procédure civile",
        "Code de procédure pénale",
        "Code des douanes",
        "Code général des impôts",
        "Code pénal",
    }
)
"""Their articles go by a bare number, where other codes put L, R or D first."""
FOUR_DIGITS = frozenset(
    {
        "Code de la commande publique",
        "Code de la défense",
        "Code de la santé publique",
        "Code des transports",
        "Code du travail",
        "Code général de la propriété des personnes publiques",
        "Code général des collectivités territoriales",
    }
)
"""Their numbers start with four digits, as in L. 2121-8, where other codes have three at most."""
EVERYDAY_INITIALS = frozenset({"ccp", "cgi", "cmf", "cpc", "cpi", "cpp", "csi", "csp", "css"})
"""These also mean other things, so they name a code only beside an article's number."""

_OPENING = r"(?=code |c\W|c\w{2,5}\b|french |livre |l\.?p)"  # spares most words the whole list
_FOREIGN = (
    r"(?!\s+(?:du quebec|quebecois|belge|suisse|luxembourgeois|allemand|marocain|algerien|tunisien|ivoirien"
    r"|senegalais|maritime|applicable a mayotte|de (?:la )?(?:nouvelle-caledonie|polynesie)))"
)
_PLAIN = {ord(dash): "-" for dash in "‐‑‒–—−"} | {ord(mark): "'" for mark in "’‘ʼ`"}


class Mention(NamedTuple):
    start: int
    end: int
    title: str
    unambiguous: bool


def plain(text: str) -> str:
    """Drop accents, and reduce every kind of space, dash and apostrophe to one."""
    letters = unicodedata.normalize("NFKD", text).translate(_PLAIN)
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).split())


def mentions(plain_text: str) -> list[Mention]:
    """Where a text that went through `plain` names a code."""
    pattern, titles = _names()
    return [
        Mention(*found.span(), titles[(found.lastindex or 0) - 1], found[0].lower() not in EVERYDAY_INITIALS)
        for found in pattern.finditer(plain_text)
    ]


def could_hold(code: str, number: str) -> bool:
    """Whether a compact number is shaped like those of the code."""
    if number[0].isdigit():
        return code in UNLETTERED
    four_digits = re.match(r"\D+\d{4}", number) is not None
    return four_digits == (code in FOUR_DIGITS) and code not in ("Code civil", "Code de procédure civile")


def named_code(text: str) -> str:
    """The title of the first code that the text clearly names, or an empty string."""
    return next((mention.title for mention in mentions(plain(text)) if mention.unambiguous), "")


def official_title(name: str) -> str:
    """The exact title for a code's name or initials. A name that is not known stays as written."""
    text = plain(name)
    return next((found.title for found in mentions(text) if found[:2] == (0, len(text))), name)


@cache
def _names() -> tuple[re.Pattern[str], list[str]]:
    names = [(plain(name), title) for title, aliases in ALIASES.items() for name in (title, *aliases)]
    names.sort(key=lambda entry: -len(entry[0]))
    choices = "|".join(f"({_spelt_loosely(name)})" for name, _ in names)
    return re.compile(rf"(?<!\w){_OPENING}(?:{choices})(?!\w){_FOREIGN}", re.IGNORECASE), [
        title for _, title in names
    ]


def _spelt_loosely(name: str) -> str:
    if name.isupper():
        return r"\.?".join(name)
    return re.escape(name).replace(r"\.\ ", r"\.? ?").replace("'", "[' ] ?").removesuffix(r"\.") + (
        r"\.?" if name.endswith(".") else ""
    )
