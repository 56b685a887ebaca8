"""Parser rules for formulas. The usual plug-ins take two prices for one, and hide what lies between."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

_MAX_DISPLAY_LINES = 60
_CLOSERS = {"$$": "$$", "\\[": "\\]"}
_FORMULA = re.compile(
    r"""\$\$ (?:[^$]|\$(?!\$))++ \$\$
      | \\\( (?:[^\\]|\\[^()])++ \\\)
      | \\\[ (?:[^\\]|\\[^\[\]])++ \\\]
      | (?<![\w$]) \$ (?![\s,.;:)/]) (?:[^$\\]|\\.)++ (?<![\s(]) \$ (?!\d)""",
    re.VERBOSE | re.DOTALL,
)
_NO_FORMULA = re.compile(
    r"""://|www\.
      | ^\\[\[(] \s* (?:(?:sources?|s)\ ?\d+ | d\d+,?\ ?p[\w.]*\ ?\d+) (?:[\s,;–-]+s?\d+)* \s* \\[\])]$
      | ^\$\d (?=.*?(?:\s[^\W\d_]{2,}\s|\s\[[SD]\d))  [^\\^_=]*$""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
"""A link, a reference whose brackets are escaped, or the words between two prices."""


def inline_formula(state: StateInline, silent: bool) -> bool:
    match = _FORMULA.match(state.src, state.pos, state.posMax)
    if not match or _NO_FORMULA.search(match[0]):
        return False
    state.pos = match.end()
    return True


def display_formula(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A formula between two lines of delimiters, whose own lines may look like list items."""
    closer = _CLOSERS.get(_line(state, first)) if state.eMarks[first] - state.bMarks[first] < 80 else None
    if closer is None:
        return False
    for number in range(first + 1, min(end, first + _MAX_DISPLAY_LINES)):
        line = _line(state, number)
        if not line or _NO_FORMULA.search(line):
            return False
        if line.endswith(closer):
            if not silent:
                state.line = number + 1
                state.push("formula", "", 0).map = [first, state.line]
            return True
    return False


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].strip()
