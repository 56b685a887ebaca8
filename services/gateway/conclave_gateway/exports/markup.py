"""Reads and writes Markdown so that outside text stays text: no HTML and no image.

Besides CommonMark's, the parser gives the tokens `formula` and `mark`, and reads `<br>` as a line break.
"""

import re
import textwrap
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from conclave_gateway.exports.formulas import formula_at, mathml
from conclave_gateway.exports.marks import MARK, WARNING

_FORMULA = re.compile(r"\\\(.{1,1000}?\\\)|\\\[.{1,2000}?\\\]|\$\$.{1,2000}?\$\$", re.DOTALL)
_NESTED = re.compile(r"^[ \t>*+\d.)-]{18}", re.MULTILINE)
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_SPECIAL = re.compile(r"[\\`*_<>|~]|&(?=#?\w+;)")
_WEB_ADDRESS = re.compile(r"(?:https?://|mailto:)[^\s<>]+\Z", re.IGNORECASE)
_ACTIVE = re.compile(
    rf"(?P<formula>{_FORMULA.pattern})|\\.|(?<!`)(?P<ticks>`++)(?:.{{1,2000}}?(?<!`)(?P=ticks)(?!`))?"
    r"|<https?://[^\s<>]+>|<(?i:br) ?/?>|(?P<opening><(?=[A-Za-z/!?])|!(?=\[))"
    r"|(?P<link>\](?=\((?!https?://|mailto:)))",
    re.DOTALL,
)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_WEB_ADDRESS.match(url))


@cache
def parser() -> MarkdownIt:
    # Without `reference`, a line such as `[S1]: https://…` cannot vanish and redirect every [S1].
    markdown = _Parser("commonmark", {"html": False, "breaks": True}).disable(["image", "reference"])
    markdown.inline.ruler.before("escape", "formula", _formula)
    markdown.inline.ruler.before("link", "mark", _mark)
    markdown.inline.ruler.before("autolink", "line_break", _line_break)
    markdown.add_render_rule("formula", _formula_html)
    markdown.add_render_rule("mark", _mark_html)
    return markdown.enable(["table", "strikethrough"])


def plain(text: str) -> str:
    """One line that Markdown shows as it is. Brackets become entities, since `\\[` opens a formula."""
    escaped = _SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
    return escaped.replace("](", "&#93;(")


def link(url: str) -> str:
    return f"<{url}>" if _WEB_ADDRESS.match(url) else plain(url)


def quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.strip().splitlines())


def readable(text: str) -> str:
    """The parser drops what follows lists or quotations nested too deeply: such a text is shown as typed."""
    deepest = parser().options["maxNesting"] - 1
    if not _NESTED.search(text) or all(
        each.level < deepest or each.type == "inline" for each in parser().parse(text)
    ):
        return text
    return textwrap.indent(text, "    ")


def closed(text: str) -> str:
    """A text cut inside a code block would swallow whatever follows it."""
    last = parser().parse(f"{text}\n\nend")[-1] if "```" in text or "~~~" in text else None
    return f"{text}\n{last.markup}" if last and last.type == "fence" else text


def inert(document: str) -> str:
    """For a Markdown file, which another program will render: tags and images show as typed. Code is kept."""
    lines = re.split(r"\r\n?|\n", document)
    prose = {tuple(each.map) for each in parser().parse(document) if each.type == "inline" and each.map}
    for start, end in prose:
        lines[start:end] = _ACTIVE.sub(_defused, "\n".join(lines[start:end])).split("\n")
    return "\n".join(lines)


def _defused(found: re.Match[str]) -> str:
    if found["formula"]:
        # A backslash would change the formula. A space does not.
        return re.sub(r"<(?=[A-Za-z/!?])|\](?=[(\[])", r"\g<0> ", found[0])
    if found["link"]:
        return "&#93;"
    return f"\\{found[0]}" if found["opening"] else found[0]


def _formula(state: StateInline, silent: bool) -> bool:
    formula = formula_at(state.src, state.pos, state.posMax) if state.src[state.pos] in "\\$" else None
    if formula is None:
        return False
    return _take(state, "formula", formula.raw, silent=silent, formula=formula)


def _mark(state: StateInline, silent: bool) -> bool:
    found = MARK.match(state.src, state.pos, state.posMax)
    return found is not None and _take(state, "mark", found[0], silent=silent, sign=found[1])


def _line_break(state: StateInline, silent: bool) -> bool:
    found = _BREAK.match(state.src, state.pos, state.posMax)
    return found is not None and _take(state, "hardbreak", found[0], silent=silent)


def _take(state: StateInline, kind: str, text: str, *, silent: bool, **meta: object) -> bool:
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta = text, meta
    state.pos += len(text)
    return True


def _formula_html(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    return mathml(tokens[index].meta["formula"]) or f"<code>{escapeHtml(tokens[index].content)}</code>"


def _mark_html(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    kind = "warning" if tokens[index].meta["sign"] == WARNING else "unproved"
    return f'<mark class="{kind}">{escapeHtml(tokens[index].content)}</mark>'
