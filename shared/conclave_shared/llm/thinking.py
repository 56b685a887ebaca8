"""Removes the reasoning that a server without a reasoning parser leaves ahead of the answer.

Only blocks that open the reply count: further on, the same tags are part of what the model says.
"""

import re

_OPEN, _CLOSE = "<think>", "</think>"
_CLOSING_LINE = re.compile(r"^</think>[ \t\r]*$", re.MULTILINE)


class ThinkFilter:
    """Lets through the answer of a reply that arrives in pieces, from its first visible character."""

    def __init__(self) -> None:
        self._held = ""
        self._thinking = False
        self._answering = False

    def feed(self, piece: str) -> str:
        if self._answering:
            return piece
        self._held = self._skip_blocks(self._held + piece)
        if self._thinking or _OPEN.startswith(self._held):
            return ""
        self._answering = True
        return self._held

    def close(self) -> str:
        """What was held back because it might have opened a block."""
        return "" if self._thinking or self._answering else self._held

    def _skip_blocks(self, text: str) -> str:
        position = 0
        while True:
            if self._thinking:
                end = text.find(_CLOSE, position)
                if end < 0:
                    return text[position:][-len(_CLOSE) :]
                position, self._thinking = end + len(_CLOSE), False
            while text[position : position + 1].isspace():
                position += 1
            if not text.startswith(_OPEN, position):
                return text[position:]
            position, self._thinking = position + len(_OPEN), True


def without_thinking(reply: str) -> str:
    # Some chat templates open the block in the prompt, so that the reply only closes it.
    closing = _CLOSING_LINE.search(reply)
    if closing and _OPEN not in reply[: closing.start()]:
        reply = reply[closing.end() :]
    think_filter = ThinkFilter()
    return (think_filter.feed(reply) + think_filter.close()).rstrip()
