"""Reads the French text in which OpenLegi lists code articles."""

import html
import re
from contextlib import suppress
from datetime import date

from conclave_scout.law.reading import with_note
from conclave_shared.values import Frozen, storable

NO_RESULTS = "[SEARCH_NO_RESULTS]"
PERMALINK = "https://www.legifrance.gouv.fr/codes/article_lc/"

_BLOCK = re.compile(r"^[ \t]*=+ ARTICLE CODE \d+ =+[ \t]*$", re.MULTILINE)
_HEADING = re.compile(r"^Article (?P<number>.+?)(?: - \((?P<state>\w+)\).*)?$", re.MULTILINE)
_BODY_START = re.compile(r"Texte de l['’]article ?:")
_BODY_END = re.compile(r"^[ \t]*(?:Notes ?:|ARTICLES CITÉS|Page suivante|={5,})", re.MULTILINE)
_NOTE = re.compile(r"^[ \t]*Notes ?:(.*?)(?=^[ \t]*(?:ARTICLES CITÉS|Page suivante|={5,})|\Z)", re.M | re.S)
_ENDED_STATES = ("ABROGE", "MODIFIE", "TRANSFERE", "PERIME", "ANNULE", "MODIFIE_MORT_NE", "DISJOINT")


class Article(Frozen):
    """One version of an article."""

    number: str
    text: str
    url: str = ""
    state: str = ""
    start: date | None = None
    end: date | None = None

    def is_to_come(self, today: date) -> bool:
        if self.state in _ENDED_STATES:
            return False
        return self.start > today if self.start else self.state == "VIGUEUR_DIFF"

    def in_force(self, today: date) -> bool:
        if self.state in _ENDED_STATES or (self.end and self.end <= today):
            return False
        return self.start <= today if self.start else self.state != "VIGUEUR_DIFF"


def parse_articles(reply: str) -> tuple[Article, ...] | None:
    """Empty when Légifrance found nothing; None when the reply cannot be understood."""
    blocks = _BLOCK.split(storable(reply).replace("\r\n", "\n"))[1:]
    if articles := tuple(filter(None, map(_article, blocks))):
        return articles
    found_nothing = NO_RESULTS in reply or "(0 article(s) au total)" in reply
    return () if found_nothing and not blocks else None


def _article(block: str) -> Article | None:
    head, *rest = _BODY_START.split(block, maxsplit=1)
    heading = _HEADING.search(head)
    number = _bullet(head, "Numéro article") or (heading["number"].partition(" - ")[0] if heading else "")
    text = html.unescape(_BODY_END.split(rest[0], maxsplit=1)[0]).strip() if rest else ""
    if not number or not text:
        return None
    identifier = re.search(
        r"LEGIARTI\d{12}", _bullet(head, "Identifiant article") + _bullet(head, "Lien article")
    )
    return Article(
        number=number,
        text=with_note(text, html.unescape(note[1]) if (note := _NOTE.search(rest[0])) else ""),
        url=PERMALINK + identifier[0] if identifier else "",
        state=_bullet(head, "État juridique") or (heading and heading["state"]) or "",
        start=_day(_bullet(head, "Date début vigueur")),
        end=_day(_bullet(head, "Date fin vigueur")),
    )


def _bullet(head: str, label: str) -> str:
    found = re.search(rf"^[ \t•*-]*{label}[^:\n]*:(.*)$", head, re.MULTILINE)
    return found[1].strip() if found else ""


def _day(text: str) -> date | None:
    if found := re.match(r"(\d\d?)/(\d\d?)/(\d{4})", text):
        with suppress(ValueError):
            return date(int(found[3]), int(found[2]), int(found[1]))
    return None
