"""What a font or a position says, as characters: exponents, note calls and symbols."""

import re

_RAISED = str.maketrans("0123456789+-−–=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾")
_LOWERED = str.maketrans("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎")
_RAISED_LETTERS = dict(zip("abcfghijklnx", "ᵃᵇᶜᶠᵍʰⁱʲᵏˡⁿˣ", strict=True))
_FIGURE = re.compile(r"\d")
_ONE_TERM = re.compile(r"[\w.,]*|\([^()]*\)")
_SHIFTABLE = re.compile(r"[-−+]?\d+")

_PRIVATE_USE = 0xF000
"""Office programs store a symbol font's characters from here on."""
_SYMBOL = dict(
    enumerate(
        " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
        0x20,
    )
) | dict(
    enumerate(
        "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ 〉∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
        0xA0,
    )
)
_FONTS = {
    "symbol": _SYMBOL,
    "wingdings": {0x20: " ", 0x28: "☎", 0x2A: "✉", 0x6C: "●", 0x6E: "■", 0x76: "❖", 0x9F: "•", 0xA7: "▪"}
    | dict.fromkeys(b"opqr\xa8", "☐")
    | dict.fromkeys(b"x\xfd\xfe", "☒")
    | dict.fromkeys(b"m\xa1\xa2", "○")
    | dict.fromkeys(b"\xd8\xe0\xe8\xf0", "→")
    | dict.fromkeys(b"\xdf\xe7\xef", "←")
    | {0xA4: "◉", 0xA5: "◉", 0xE1: "↑", 0xE2: "↓", 0xE4: "↗", 0xE6: "↘", 0xFB: "✗", 0xFC: "✓"},
    "wingdings2": {0x20: " ", 0x4F: "✗", 0x50: "✓", 0x97: "•", 0x98: "●", 0x99: "○"}
    | dict.fromkeys(b"QRST", "☒")
    | dict.fromkeys(b"*\xa3", "☐"),
    "webdings": {0x20: " ", 0x61: "✓", 0x63: "☐", 0x72: "✗"},
    "zapfdingbats": {0x33: "✓", 0x34: "✔", 0x35: "✕", 0x37: "✗", 0x38: "✘", 0x6C: "●", 0x6E: "■"}
    | dict.fromkeys(b"opqr", "☐"),
}
# LibreOffice draws Symbol and Wingdings with this font, under their own codes. Few upper ones clash.
_FONTS["opensymbol"] = {code: sign for code, sign in (_SYMBOL | _FONTS["wingdings"]).items() if code >= 0xA0}
_FONT_NAME = re.compile(r"(?:[a-z]{6}\+)?(opensymbol|symbol(?=mt|$)|wingdings2?(?!3)|webdings|zapfdingbats)")
TICKS = "☐☒☑✓✔✗✘◉"


def raised(text: str) -> str:
    """`4 800²` and `10⁻³`, but `1er` and `Mme`."""
    return text.translate(_RAISED) if _FIGURE.search(text) else _RAISED_LETTERS.get(text, text)


def lowered(text: str) -> str:
    return text.translate(_LOWERED) if _FIGURE.search(text) else text


def grouped(text: str) -> str:
    """A term of an equation, in brackets if it has several parts."""
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def scripts(below: str, above: str) -> str:
    low = lowered(below) if _SHIFTABLE.fullmatch(below) else below and f"_{grouped(below)} "
    high = raised(above) if _SHIFTABLE.fullmatch(above) else above and f"^{grouped(above)} "
    return low.rstrip() + high if high else low


def in_font(text: str, font: str | None) -> str:
    """What the text shows in that font, character for character. An unknown symbol becomes U+FFFD."""
    if not font or not (name := _FONT_NAME.match(font.lower().replace(" ", "").strip("'\""))):
        return text
    return "".join(_shown(character, _FONTS[name[1]]) for character in text)


def _shown(character: str, symbols: dict[int, str]) -> str:
    if 0 <= (code := ord(character) - _PRIVATE_USE) <= 0xFF:
        return symbols.get(code, "\ufffd")
    return character if symbols is _FONTS["opensymbol"] else symbols.get(ord(character), character)
