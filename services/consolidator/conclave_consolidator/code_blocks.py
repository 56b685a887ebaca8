"""Fenced code is content: the barrier looks only at what surrounds it."""

import re

from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("commonmark").disable("inline")


def without_code_blocks(text: str) -> str:
    """The same length as `text`, with spaces in place of each block."""
    lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)
    for token in _MARKDOWN.parse(text):
        if token.type == "fence" and token.map:
            lines[slice(*token.map)] = [" " * len(line) for line in lines[slice(*token.map)]]
    return "".join(lines)
