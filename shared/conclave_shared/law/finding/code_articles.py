"""Gives each article of a long text its code, and says when that is only a guess."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from conclave_shared.law.articles import Owner, owned_lists, stands_alone
from conclave_shared.law.codes import FOUR_DIGITS, Mention, could_hold, mentions, plain
from conclave_shared.law.finding.flat_text import Citation, FlatText
from conclave_shared.law.lookups import Target
from conclave_shared.law.numbers import NumberList, compact, masked

_FORMER = re.compile(r"(?i)\b(?:anciens?|ancienne(?:ment)?|ex|former|abroges?|devenus?|futurs?)\b")
_UNKNOWN_CODE = re.compile(
    r"(?i)(?<!meme )\bcode (?!precite)(?:du|de|des|general|civil|penal)\b|\bpresent code"
)
_NEARBY_CHARACTERS = 14


def articles_in(flat: FlatText, context: str) -> Iterator[Citation]:
    codes = _Codes(flat, context)
    for listed, owner in codes.lists:
        for number in listed.numbers:
            code, sure = codes.of(number, listed, owner)
            said = isinstance(owner, Mention) or owner == "same code"
            if said or stands_alone(number, listed.introduced, code):
                start, end = _span(flat, number, listed, owner)
                around = (
                    max(0, listed.start - _NEARBY_CHARACTERS),
                    max(end, number.end()) + _NEARBY_CHARACTERS,
                )
                target = Target(kind="article", code=code or None, number=compact(number))
                yield Citation(
                    start, end, target, doubtful=not sure or bool(_FORMER.search(flat.text, *around))
                )


class _Codes:
    """The codes that a text names, and where."""

    def __init__(self, flat: FlatText, context: str) -> None:
        found = mentions(flat.text)
        self._flat, self._masked = flat, masked(flat.text, found)
        self.lists = list(owned_lists(self._masked, found))
        owners = {owner for _, owner in self.lists}
        self._named = [code for code in found if code.unambiguous or code in owners]
        self._unknown = [code.start() for code in _UNKNOWN_CODE.finditer(self._masked)]
        self._places: dict[str, list[int]] = defaultdict(list)
        for code in self._named:
            self._places[code.title].append(code.start)
        self._of_context = [code.title for code in mentions(plain(context)) if code.unambiguous]
        self._of_number: dict[str, set[str]] = defaultdict(set)
        for listed, owner in self.lists:
            for number in listed.numbers:
                if isinstance(owner, Mention) and _is_its(owner, number, listed):
                    self._of_number[compact(number)].add(owner.title)

    def of(self, number: re.Match[str], listed: NumberList, owner: Owner) -> tuple[str, bool]:
        """The code's title or an empty string, and whether the text leaves no doubt about it."""
        if isinstance(owner, Mention) and _is_its(owner, number, listed):
            return owner.title, True
        if owner == "another text":
            return "", False
        if owner == "same code" and (last := self._last_named(listed.start)) is not None:
            return last, True
        if len(elsewhere := self._of_number.get(compact(number), set())) == 1:
            return min(elsewhere), True
        return self._guess(compact(number), listed.start)

    def _last_named(self, position: int) -> str | None:
        earlier = bisect_left(self._named, position, key=lambda code: code.start)
        unknown = bisect_left(self._unknown, position)
        if unknown and (not earlier or self._unknown[unknown - 1] > self._named[earlier - 1].start):
            return ""
        return self._named[earlier - 1].title if earlier else None

    def _guess(self, number: str, position: int) -> tuple[str, bool]:
        """Among the codes that could hold it, the last one named, or else the next."""
        nearest = {
            title: places[max(bisect_left(places, position) - 1, 0)]
            for title, places in self._places.items()
            if could_hold(title, number)
        }
        ranked = sorted(
            nearest, key=lambda title: (nearest[title] > position, abs(nearest[title] - position))
        )
        if number[0].isdigit():
            # A bare "article 3" may well be a contract's, unless its paragraph names a code.
            line = self._flat.line_of(position)
            return next((title for title in ranked if self._flat.line_of(nearest[title]) == line), ""), False
        ranked += [title for title in self._of_context if could_hold(title, number)]
        if not ranked:
            return "", False
        # Most codes share the three-digit numbers, so one that is only named further on is a weak clue.
        announced = ranked[0] in (*self._of_context, *FOUR_DIGITS) or nearest[ranked[0]] < position
        return ranked[0], announced and len(set(ranked)) == 1 and not self._unknown


def _is_its(code: Mention, number: re.Match[str], listed: NumberList) -> bool:
    """In "L. 242-1 et L. 1234-1 du code du travail", the first number belongs to some other code."""
    beside = listed.numbers[-1] if code.start > listed.start else listed.numbers[0]
    return could_hold(code.title, compact(number)) or not could_hold(code.title, compact(beside))


def _span(flat: FlatText, number: re.Match[str], listed: NumberList, owner: Owner) -> tuple[int, int]:
    """A lone article takes in its first word and its code. Those of a list are each their number."""
    if len(listed.numbers) == 1:
        code_end = owner.end if isinstance(owner, Mention) else 0
        for end in (max(code_end, number.end()), number.end()):
            if flat.is_unmarked(listed.start, end):
                return listed.start, end
    return number.span()
