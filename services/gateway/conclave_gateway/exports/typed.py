"""A text as a person typed it, as Markdown that shows it unchanged."""

import re
from itertools import groupby

from conclave_gateway.exports.marks import MARK

_MARKDOWN = re.compile(r"^#{1,6} \S|\*\*[^*\n]+\*\*|^\|? *:?-{3,}:? *\||\]\(https?://", re.MULTILINE)
_SPECIAL = re.compile(
    rf"(?P<mark>{MARK.pattern})|[\\`*_<|~$]|&(?=#?\w+;)|(?<=\])\(|^[#>=+]|^-(?! )|(?<=\d)[.)](?= |$)"
)
_BULLET = re.compile(r"^[•◦▪][ \t]+")


def as_markdown(text: str) -> str:
    """A text that is plainly Markdown already, as another assistant writes it, is left so."""
    if _MARKDOWN.search(text):
        return text
    lines = [_BULLET.sub("- ", line.strip(" ")) for line in text.splitlines() if line.strip()]
    blocks = []
    for is_row, group in groupby(lines, key=lambda line: "\t" in line.strip()):
        rows = list(group)
        blocks += [_table(rows)] if is_row and len(rows) > 1 else [_escaped(line) for line in rows]
    return "\n\n".join(blocks)


def _table(lines: list[str]) -> str:
    rows = [[_escaped(cell) for cell in line.split("\t")] for line in lines]
    width = max(map(len, rows))
    rows.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows)


def _escaped(line: str) -> str:
    def escape(found: re.Match[str]) -> str:
        """Only a number that opens the line could start a list. `\\(` would open a formula."""
        if found["mark"] or (found[0] in ".)" and not line[: found.start()].isdecimal()):
            return found[0]
        return "&#40;" if found[0] == "(" else f"\\{found[0]}"

    line = line.strip()
    return _SPECIAL.sub(escape, line)
