"""French or English, told from the commonest words."""

import re
import unicodedata

from conclave_shared.values import Language

_SAMPLE_CHARACTERS = 2000
_WORD = re.compile(r"[^\W\d_]+")
_ACCENTS = re.compile("[\u0300-\u036f]+")
_FRENCH = re.compile(
    "le|la|les|l|un|une|des|du|de|et|est|sont|que|qui|qu|quel|quelle|quels|quelles|dans|pour|sur|par|au|aux|à"
    "|en|ce|cette|ces|il|elle|je|j|nous|vous|pas|avec|selon|après|comment|pourquoi|combien|quand|où|bonjour"
)
_ENGLISH = re.compile(
    "the|of|and|is|are|was|were|to|in|that|this|these|it|for|with|by|at|from|what|which|who|how|why|when"
    "|where|does|did|do|has|have|can|should|be|not|i|we|you|my|according|says|please|hello|explain|write"
)


def guess_language(text: str, default: Language = "fr") -> Language:
    words = _WORD.findall(text[:_SAMPLE_CHARACTERS].lower())
    french = sum(1 for word in words if _FRENCH.fullmatch(word))
    english = sum(1 for word in words if _ENGLISH.fullmatch(word))
    if french == english:
        return default
    return "fr" if french > english else "en"


def fold(text: str) -> str:
    """Lower case with no accents or ligatures, for comparing. The length may change."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().replace("œ", "oe")
