"""Spells the numbers of clauses, list items and notes. Styles have the names that Word gives them."""

from functools import cache

from unicode_rbnf import RbnfEngine

_ROMAN = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"),
        strict=True,
    )
)
_RULES = {
    "cardinalText": ["spellout-numbering"],
    "ordinalText": ["spellout-ordinal-masculine", "spellout-ordinal"],
}
MAX_SPELLED = 9_999
BY_EXAMPLE = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman", "": "none"}
"""As HTML and OpenDocument name them."""


def spell(number: int, style: str | None, language: str = "en") -> str:
    if style == "none":
        return ""
    match style if 0 < number <= MAX_SPELLED else None:
        case "lowerLetter":
            return chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
        case "lowerRoman":
            return _roman(number)
        case "upperLetter" | "upperRoman":
            return spell(number, str(style).replace("upper", "lower")).upper()
        case "decimalZero":
            return f"{number:02}"
        case "chicago":
            return "*†‡§"[(number - 1) % 4] * ((number + 3) // 4)
        case "ordinal":
            return f"{number}{_ordinal_ending(number, language[:2].lower())}"
        case "cardinalText" | "ordinalText":
            return _in_words(number, _RULES[str(style)], language[:2].lower())
    return str(number)


def _roman(number: int) -> str:
    return next((sign + _roman(number - value) for value, sign in _ROMAN if value <= number), "")


def _ordinal_ending(number: int, language: str) -> str:
    if language == "fr":
        return "er" if number == 1 else "e"
    return _in_words(number, _RULES["ordinalText"], "en")[-2:] if language == "en" else "."


def _in_words(number: int, rules: list[str], language: str) -> str:
    engine = _engine(language)
    known = [name for name in rules if name in engine.rulesets]
    return engine.format_number(number, ruleset_names=known[:1]).text.capitalize() if known else str(number)


@cache
def _engine(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language if language in RbnfEngine.get_supported_languages() else "en")
