"""From text to the terms that are indexed and searched."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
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
MAX_WORD_CHARACTERS = 40
LOOSE, LOOSE_CHARACTERS = "~", 5
"""A word's first letters are a loose term: unlike stems, they join `directeur` and `direction`."""

_DASH = re.compile("[\u2010-\u2013\u2212]")
_ACCENT = re.compile("[\u0300-\u036f]")
# Letters and figures part ways, so that `L2121-8` and `L. 2121-8` are the same two words.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+|\d+(?:-\d+)*")
_THOUSANDS = re.compile(r"(?<![\d.,-])\d{1,3}(?:[ \xa0\u202f]\d{3})+(?![\d-])")
_ARTICLE_PREFIXES = frozenset({"l", "r", "d", "a", "lo"})


def words(text: str) -> list[str]:
    """Lower-case words and numbers, accents kept."""
    text = unicodedata.normalize("NFKC", text).lower().replace("œ", "oe").replace("æ", "ae")
    text = _THOUSANDS.sub(lambda number: number[0].replace(" ", ""), _DASH.sub("-", text))
    return _WORD.findall(re.sub(r"\bl\. ?o\.?(?= ?\d)", "lo", text))


def fold(text: str) -> str:
    return text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", text))


def phrase(found: Iterable[str]) -> str:
    """A form in which one text contains another exactly when its words follow each other there."""
    return fold(f" {' '.join(found)} ")


def terms(found: Sequence[str], language: Language) -> Iterator[str]:
    previous = ""
    for word in found:
        yield from (word,) if word.isdigit() else _terms_of(word, language)
        if previous in _ARTICLE_PREFIXES and word[0].isdigit():
            yield previous + word
        previous = word


@lru_cache(maxsize=100_000)
def _terms_of(word: str, language: Language) -> tuple[str, ...]:
    folded = fold(word)
    if folded in STOP_WORDS[language] or len(word) > MAX_WORD_CHARACTERS:
        return ()
    if word[0].isdigit():
        return tuple(dict.fromkeys([word, *word.split("-")]))
    # Stemmed without its accents, a word is found however it was typed. `décidée` then keeps one e too many.
    stem: str = Stemmer.Stemmer(language, 0).stemWord(folded)
    return stem.rstrip("e") if len(stem) > 4 else stem, LOOSE + folded[:LOOSE_CHARACTERS]


def language_of(texts: Sequence[str]) -> Language:
    sample = texts[:: max(1, len(texts) // 50)]
    counts = Counter(fold(word) for text in sample for word in words(text[:2_000]))
    french, english = (sum(counts[word] for word in STOP_WORDS[language]) for language in ("fr", "en"))
    return "en" if english > french else "fr"
