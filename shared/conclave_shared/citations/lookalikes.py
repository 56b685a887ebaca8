"""Tells references from what only looks like one: `formulaire (S1)`, `l'intervalle [1, 2]`."""

import re
from collections.abc import Iterator
from functools import cached_property

from conclave_shared.citations.findings import Citable

_TERM = re.compile(r"(?<![\[\w])S\d+\b")
_NAMED_THING = re.compile(
    r"\b(?:semestres?|semesters?|semaines?|weeks?|half|saisons?|seasons?|storage service|amazon|aws"
    r"|vertèbres?|vertebrae?|sc[ée]narios?|formulaires?|forms?|imprimés?|attestations?|certificats?"
    r"|certificates?|document portable|zones?|zonages?|secteurs?|sectors?|cat[ée]gor(?:ies?|y)|class(?:es?)?"
    r"|niveaux?|levels?|normes?|standards?|types?|modèles?|models?|lignes?|lines?|grades?|échelons?"
    r"|groupes?|groups?|parcelles?|lots?|salles?|bâtiments?|stades?|stages?|phases?|séries?"
    r"|series|options?|variantes?|buckets?)"
    r"(?: \d+| (?!\w+(?:ent|e?d|s)\b)\w+(?:ique|able|aire|ale?|ée?|ée?ne?|el|elle|ible|ive|if))? \Z",
    re.IGNORECASE,
)
_LONE = re.compile(r"S\d+")
_CITES_FURTHER_ON = re.compile(r" (?!et\b|and\b)[a-zà-ÿ][^.!?\n|(]{0,200}\[(?:S\d|D\d+ p)")
_NUMBERS = re.compile(
    r"(?<![^\s.,;%€»)\]])\[(\d{1,3}(?:(?:[,;] ?|[-–]| et | and )\d{1,3}){0,20})\]"
    r"(?=\s*(?:[.,;!?)|\[]|\Z)| *\n| (?:et|and|mais|but|:) | [A-ZÀ-Ý])"
)
_NO_CITATION_BEFORE = re.compile(
    r"(?:\b(?:notes?|footnotes?|intervalles?|intervals?|segments?|ranges?|listes?|lists?|tableau|arrays?"
    r"|vecteurs?|vectors?|indices?|index|[ée]quations?|cases?|est|is|vaut|dans|in|sur|on|de"
    r"|renvoie|returns|donne|gives)"
    r"|[=∈:×+]|\A|\n)[ >*-]*\Z",
    re.IGNORECASE,
)
_OWN_NOTES = re.compile(r"^[ >*-]*\[\d{1,3}\]", re.MULTILINE)


class Lookalikes:
    def __init__(self, citable: Citable) -> None:
        self._citable = citable

    @cached_property
    def _terms(self) -> set[str]:
        """The names of this form that the user or the material uses."""
        citable = self._citable
        texts = [citable.user_text, *(s.text for s in citable.sources), *(p.text for p in citable.pages)]
        return {term for text in texts for term in _TERM.findall(text)}

    def is_name(self, match: re.Match[str]) -> bool:
        """Of `(S3)`. In a sentence that cites with square brackets, round ones mean something else."""
        if _NAMED_THING.search(match.string, max(0, match.start() - 50), match.start()):
            return True
        return bool(_LONE.fullmatch(match[1])) and (
            match[1] in self._terms or bool(_CITES_FURTHER_ON.match(match.string, match.end()))
        )

    def numbered_references(self, words: str) -> Iterator[re.Match[str]]:
        """`[1, 2]` closing a clause, when each number is a source's and the text has no notes of its own."""
        count = len(self._citable.sources)
        found = [
            match
            for match in _NUMBERS.finditer(words)
            if all(1 <= int(number) <= count for number in re.findall(r"\d+", match[1]))
            and not _NO_CITATION_BEFORE.search(words, max(0, match.start() - 16), match.start())
            and match[0] not in self._citable.user_text
        ]
        return iter(found if found and not _OWN_NOTES.search(words) else ())
