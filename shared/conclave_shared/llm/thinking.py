"""Removes the reasoning that a server without a reasoning parser leaves ahead of the answer.

Only blocks that open the reply count: further on, the same tags are part of what the model says. Some
chat templates open the block in the prompt, so that the reply only closes it. A stream cannot take back
what it showed before such a closing tag; the finished reply is always free of it.
"""

import re

_OPEN, _CLOSE = "<think>", "</think>"
_NAMED = re.compile(r"""(?:[«“]\s?|\b(?:balises?|tags?|tokens?|jetons?)(?: \w+ante)?\s)\Z""", re.IGNORECASE)
_SENTENCE_GOES_ON = re.compile(r"""[,.;)»”]|["'][\s,.;)]| +[a-zà-ÿ]""")
_JSON_STRING = re.compile(r'"\s*:\s*\[?\s*"')
_QUOTE = re.compile(r'(?<!\\)"')


class ThinkFilter:
    """Lets through the answer of a reply that arrives in pieces, from its first visible character."""

    def __init__(self) -> None:
        self._held = ""
        self._thinking = False
        self._answering = False

    def feed(self, piece: str) -> str:
        if self._answering:
            return piece
        text = self._held + piece
        self._held = self._skip_blocks(text if self._thinking else _after_lone_close(text))
        if self._thinking or _OPEN.startswith(self._held) or _CLOSE.startswith(self._held):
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


def _after_lone_close(text: str) -> str:
    before, tag, after = text.partition(_CLOSE)
    return after if tag and _OPEN not in before and not _is_mentioned(before, after) else text


def _is_mentioned(before: str, after: str) -> bool:
    """The tag is part of the answer: in code, in a JSON string, or named in the middle of a sentence."""
    line = before.rpartition("\n")[2]
    if not line.strip():
        return before.count("```") % 2 == 1 and "```" in after
    return bool(
        (line.count("`") % 2 and "`" in after)
        or (_JSON_STRING.search(before) and len(_QUOTE.findall(line)) % 2)
        or _NAMED.search(line[-30:])
        or (line.rstrip()[-1] not in ".!?…" and _SENTENCE_GOES_ON.match(after) and not line[-1].isalnum())
    )


def without_thinking(reply: str) -> str:
    think_filter = ThinkFilter()
    return (think_filter.feed(reply) + think_filter.close()).rstrip()
