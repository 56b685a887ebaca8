"""From text to the terms that are indexed and searched."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import Stemmer

from conclave_shared.values import Language

_STOP_WORDS: dict[Language, str] = {
    "fr": """
        a afin ai ainsi alors au aucun aucune aupres aussi aux avaient avait avec avoir ayant c ca ce ceci
        cela celle celles celui ces cet cette ceux chez combien comme comment d dans de des doit donc dont
        du elle elles en entre est et etaient etait etant ete etre eu eux fut furent il ils j je l la
        laquelle le lequel les lesquelles lesquels leur leurs lors lorsqu lorsque lui m ma mais me meme mes
        moi mon n ne ni nos notre nous on ont ou par pas peut pour pourquoi qu quand que quel quelle quelles
        quels qui quoi s sa se selon sera seront ses si soit son sont sous sur t ta te tes toi ton tu un une
        vos votre vous y
    """,
    "en": """
        a about also an and any are as at be been being but by can could did do does for from had has have
        he her his how i if in into is it its may me must my no not of on or our s shall she should so such
        t than that the their them then there these they this those to was we were what when where which who
        whom whose why will with would you your
    """,
}
STOP_WORDS = {language: frozenset(words.split()) for language, words in _STOP_WORDS.items()}
WORDS_VERSION = 2
"""Raised whenever a text gives other terms than before: an older index is then built again when opened."""
MAX_WORD_CHARACTERS = 40
SIRET_DIGITS = 14
LOOSE, LOOSE_CHARACTERS = "~", 5
"""A word's first letters are a loose term: unlike stems, they join `directeur` and `direction`."""

_RESPELT = {"œ": "oe", "æ": "ae"} | dict.fromkeys("\u2010\u2012\u2013\u2212", "-")
_ACCENT = re.compile("[\u0300-\u036f]")
# Letters and figures part ways, so that `L2121-8` and `L. 2121-8` are the same two words.
_WORD = re.compile(r"[^\W\d_\u3040-\u9fff]+|\d+(?:-\d+)*|[\u3040-\u9fff]")
# These patterns open with a character rather than a look-behind, which makes them several times faster.
_THOUSANDS = re.compile(r"[0-9](?<![0-9.,-].)[0-9]{0,2}(?: [0-9]{3})+(?![0-9-])")
_POINTED_THOUSANDS = re.compile(r"[1-9](?<![0-9.,-].)[0-9]{0,2}([.,'’])[0-9]{3}(?:\1[0-9]{3})*(?!\1?[0-9]|-)")
_TELEPHONE = re.compile(r"0(?<![0-9].)[1-9]([ .])[0-9]{2}(?:\1[0-9]{2}){3}(?![0-9])")
_INITIALS = re.compile(r"\.(?<=\b[a-z]\.)(?:(?: [a-z]\.){2,}|[a-z](?:\.[a-z])*\b)")
_RAISED = re.compile("[⁰¹²³⁴-⁹]+")
_SEPARATOR = re.compile("[ .,'’]")
_ORGANIC_LAW = re.compile(r"l\. ?o\.?(?= ?\d)")
_ARTICLE = re.compile(r" ([lrda]|lo) (\d[\d-]*)")
_KEPT_PLURAL = re.compile(r"..[aiour]s$|^.{1,2}eux$")
_IRREGULAR_PLURALS = {"baux": "bail", "travaux": "travail"}
_NOT_VERBS = {"loyer", "foyer"}
"""Snowball would make them `loi` and `foi`."""


def fold(text: str) -> str:
    """Lower case, without accents."""
    text = _ACCENT.sub("", unicodedata.normalize("NFKD", text).lower())
    for written, plain in _RESPELT.items():
        text = text.replace(written, plain)
    return text


def phrase(text: str) -> str:
    """The text's words between single spaces: one contains another when the words follow each other there."""
    text = _ORGANIC_LAW.sub("lo", fold(_RAISED.sub(r"|\g<0>|", text)))
    for spelling in (_TELEPHONE, _THOUSANDS, _POINTED_THOUSANDS, _INITIALS):
        text = spelling.sub(_joined, text)
    return f" {' '.join(_WORD.findall(text))} "


def _joined(spelled: re.Match[str]) -> str:
    """`12 500` and `12.500` are one word, and so is `S.A.R.L.`"""
    return _SEPARATOR.sub("", spelled[0])


def words(spaced: str) -> list[str]:
    """Those of a `phrase`, and each article reference as one more."""
    return spaced.split() + [letter + number for letter, number in _ARTICLE.findall(spaced)]


@lru_cache(maxsize=100_000)
def terms_of(word: str, language: Language) -> tuple[str, ...]:
    if word in STOP_WORDS[language] or len(word) > MAX_WORD_CHARACTERS:
        return ()
    if len(word) == SIRET_DIGITS and word.isdecimal():  # It is printed as a SIREN, then five digits.
        return word, word[:-5], word[-5:]
    if word[-1].isdigit():
        return (word, *word.split("-")) if "-" in word and word[0].isdigit() else (word,)
    word = _french_singular(word) if language == "fr" else word
    # Stemmed without its accents, a word is found however it was typed. `décidée` then keeps one e too many.
    stem: str = word if word in _NOT_VERBS else Stemmer.Stemmer(language, 0).stemWord(word)
    return stem.rstrip("e") if len(stem) > 4 else stem, LOOSE + word[:LOOSE_CHARACTERS]


def _french_singular(word: str) -> str:
    """The plurals that Snowball parts from their singular: `lois`, `élus`, `usagers`, `lieux`."""
    return _IRREGULAR_PLURALS.get(word) or (word[:-1] if _KEPT_PLURAL.search(word) else word)


def terms(text: str, language: Language) -> list[str]:
    """Each once, in order."""
    return list(dict.fromkeys(term for word in words(phrase(text)) for term in terms_of(word, language)))


def language_of(phrases: Sequence[str]) -> Language:
    sample = phrases[:: max(1, len(phrases) // 50)]
    counts = Counter(" ".join(spaced[:2_000] for spaced in sample).split())
    french, english = (sum(counts[word] for word in STOP_WORDS[language]) for language in ("fr", "en"))
    return "en" if english > french else "fr"
