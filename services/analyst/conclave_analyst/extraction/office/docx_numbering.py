"""The numbers that Word prints before clauses and notes."""

import re
from collections import Counter, defaultdict

from conclave_analyst.extraction.archive import Element, integer
from conclave_analyst.extraction.numerals import spell
from conclave_analyst.extraction.office.docx_styles import Styles, as_shown, by_id
from conclave_analyst.extraction.office.package import Package, attribute, is_on, setting
from conclave_analyst.extraction.typography import TICKS

LEVELS = 9


class Numbering:
    def __init__(self, package: Package, styles: Styles) -> None:
        self._styles = styles
        parts = package.parts("numbering")
        self._lists = by_id(parts, "num", "numId")
        self._schemes = by_id(parts, "abstractNum", "abstractNumId")
        self._counters: defaultdict[str | None, dict[int, int]] = defaultdict(dict)
        self._started: set[tuple[str | None, int]] = set()

    def next_label(self, paragraph: Element) -> str:
        """Such as `Article 3`. Of bullets, only tick boxes are kept. Call once, in order."""
        list_id, depth = self._place(paragraph)
        if (level := self._level(list_id, depth)) is None:
            return ""
        pattern = (setting(level, "lvlText") or "")[:100]
        if _style(level) == "bullet":
            return "".join(
                sign for sign in as_shown(pattern, self._styles.of_run(level, None)) if sign in TICKS
            )
        counters = self._advance(list_id, depth)
        looks = (self._styles.of_run(owner, paragraph) for owner in (paragraph.find("{*}pPr"), level))
        language = attribute(next(looks).get("lang")) or attribute(next(looks).get("lang")) or "en"

        def spelled(placeholder: re.Match[str]) -> str:
            rank = int(placeholder[1]) - 1
            style = "decimal" if is_on(level.find("{*}isLgl")) else _style(self._level(list_id, rank))
            return spell(counters.get(rank, self._start(list_id, rank)), style, language)

        return re.sub(r"%(\d)", spelled, pattern)

    def _place(self, paragraph: Element) -> tuple[str | None, int]:
        """A style that names a list and no level has the level that names the style."""
        lineage = self._styles.lineage(paragraph)
        list_id, depth = (
            next(filter(None, (setting(owner, "pPr", "numPr", name) for owner in lineage)), None)
            for name in ("numId", "ilvl")
        )
        if depth is None and list_id in self._lists:
            linked = {setting(self._level(list_id, rank), "pStyle"): rank for rank in range(LEVELS)}
            names = (attribute(style, "styleId") for style in lineage[1:])
            return list_id, next((linked[name] for name in names if name in linked), 0)
        return list_id, min(integer(depth), LEVELS)

    def _advance(self, list_id: str | None, depth: int) -> dict[int, int]:
        """Lists of one scheme share their counters, until one of them asks to restart."""
        counters = self._counters[self._scheme_id(list_id)]
        for skipped in range(depth):
            counters.setdefault(skipped, self._start(list_id, skipped))
        counters[depth] = counters.get(depth, self._start(list_id, depth) - 1) + 1
        if (list_id, depth) not in self._started:
            self._started.add((list_id, depth))
            restart = setting(self._override(list_id, depth), "startOverride")
            counters[depth] = integer(restart, counters[depth])
        for deeper in [rank for rank in counters if rank > depth]:
            # `lvlRestart` is the deepest level, from 1, after which this one starts again.
            if depth < integer(setting(self._level(list_id, deeper), "lvlRestart"), deeper):
                del counters[deeper]
        return counters

    def _start(self, list_id: str | None, depth: int) -> int:
        return integer(setting(self._level(list_id, depth), "start"), 1)

    def _level(self, list_id: str | None, depth: int) -> Element | None:
        if list_id not in self._lists:
            return None
        scheme = self._schemes.get(self._scheme_id(list_id))
        own = _at_depth(self._override(list_id, depth), "lvl", depth)
        return _at_depth(scheme, "lvl", depth) if own is None else own

    def _scheme_id(self, list_id: str | None) -> str | None:
        """A scheme may only name a list style, whose own list has the levels."""
        own = setting(self._lists[list_id], "abstractNumId")
        style = self._styles.by_id.get(setting(self._schemes.get(own), "numStyleLink"))
        return setting(self._lists.get(setting(style, "pPr", "numPr", "numId")), "abstractNumId") or own

    def _override(self, list_id: str | None, depth: int) -> Element | None:
        return _at_depth(self._lists[list_id], "lvlOverride", depth)


class NoteNumbers:
    """Footnotes and endnotes count apart, each as its section says."""

    def __init__(self, package: Package, sections: list[Element]) -> None:
        self._settings, self._sections = package.parts("settings"), sections
        self._counts: Counter[str] = Counter()

    def next_label(self, kind: str) -> str:
        self._counts[kind] += 1
        style = self._setting(kind, "numFmt") or ("lowerRoman" if kind == "endnote" else "decimal")
        return spell(integer(self._setting(kind, "numStart"), 1) + self._counts[kind] - 1, style)

    def turn_page(self) -> None:
        self._restart("eachPage")

    def end_section(self) -> None:
        self._sections = self._sections[1:]
        self._restart("eachSect")

    def _restart(self, when: str) -> None:
        for kind in [kind for kind in self._counts if self._setting(kind, "numRestart") == when]:
            del self._counts[kind]

    def _setting(self, kind: str, name: str) -> str | None:
        owners = (*self._sections[:1], *self._settings)
        return next(filter(None, (setting(owner, f"{kind}Pr", name) for owner in owners)), None)


def _style(level: Element | None) -> str | None:
    return None if level is None else attribute(level.find(".//{*}numFmt"))


def _at_depth(parent: Element | None, tag: str, depth: int) -> Element | None:
    children = () if parent is None else parent.iterfind(f"{{*}}{tag}")
    return next((child for child in children if attribute(child, "ilvl") == str(depth)), None)
