"""Estimates lengths in tokens, on the high side, since each model counts its own way."""

import math

BYTES_PER_TOKEN = 3.6
_DIGITS = b"0123456789"


def tokens(text: str) -> int:
    """Accented letters and other scripts weigh by their bytes; figures split finely, so weigh triple."""
    encoded = text.encode(errors="replace")
    digits = len(encoded) - len(encoded.translate(None, _DIGITS))
    return math.ceil((len(encoded) + 2 * digits) / BYTES_PER_TOKEN)


def head(text: str, budget: int) -> str:
    """The start of the text that fits the budget."""
    while text and (size := tokens(text)) > budget:
        text = text[: max(0, len(text) * budget // size)]
    return text
