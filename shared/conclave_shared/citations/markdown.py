"""Where a text's blocks, code, formulas and links lie. The parser gives lines; corrections need offsets."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from conclave_shared.citations.formulas import display_formula, inline_formula
from conclave_shared.citations.outline import Paragraph, Row, outline

Span = tuple[int, int]
_Rule = Callable[[StateInline, bool], bool]

_INLINE_SYNTAX = re.compile(r"[`$\\]|\]\(")
_CELL = re.compile(r"(?:\\\||[^|\n])+")
_ROW_PREFIX = re.compile(r"[ \t>]*")
_LABEL = re.compile(r"\[(?:\\.|[^\\\]])*\]", re.DOTALL)


class Link(NamedTuple):
    form: Literal["inline", "reference", "definition"]
    start: int
    label_start: int
    label_end: int
    end: int
    target: str


@dataclass
class Layout:
    blocks: list[Span] = field(default_factory=list)
    """Paragraphs, headings and table cells, in order, without their markers."""
    verbatim: list[Span] = field(default_factory=list)
    """Code and formulas."""
    margins: list[Span] = field(default_factory=list)
    """The quotation marks and indentation of a block's later lines."""
    links: list[Link] = field(default_factory=list)
    outline: list[Row | Paragraph] = field(default_factory=list)


def plain_lines(text: str) -> str:
    """The same length, with no character that the parser would replace."""
    return text.replace("\r\n", " \n").replace("\r", "\n").replace("\0", "\ufffd")


def lay_out(text: str) -> Layout:
    """`text` comes from `plain_lines`."""
    layout = Layout()
    env: dict[str, Any] = {"layout": layout}
    starts = [0, *(match.end() for match in re.finditer("\n", text)), len(text) + 1]
    tokens: list[Token] = []
    _parser().block.parse(text, _parser(), env, tokens)
    layout.outline = list(outline(text, tokens, starts))
    in_row = False
    for token in tokens:
        in_row = token.type == "tr_open" or (in_row and token.type != "tr_close")
        if token.map is None:
            continue
        start, end = starts[token.map[0]], starts[token.map[1]] - 1
        if token.type in ("fence", "code_block", "formula"):
            layout.verbatim.append((start, end))
        elif token.type == "definition":
            _add_definition(text, start, end, token.meta["url"], layout)
        elif token.type == "tr_open":
            for cell_start, cell_end in _cells(text, start, end):
                _add_block(text[cell_start:cell_end], cell_start, env)
        elif token.type in ("inline", "html_block") and not in_row and token.content.strip():
            _add_lines(text, token, starts[token.map[0] : token.map[1] + 1], env)
    return layout


def _cells(text: str, start: int, end: int) -> Iterator[Span]:
    prefix = _ROW_PREFIX.match(text, start, end)
    return (cell.span() for cell in _CELL.finditer(text, prefix.end() if prefix else start, end))


def _add_definition(text: str, start: int, end: int, target: str, layout: Layout) -> None:
    if label := _LABEL.search(text, start, end):
        end = start + len(text[start:end].rstrip())
        layout.links.append(
            Link("definition", label.start(), label.start() + 1, label.end() - 1, end, target)
        )
        layout.blocks.append((label.start(), end))


def _add_lines(text: str, token: Token, starts: list[int], env: dict[str, Any]) -> None:
    """Each line of the token's content ends a line of the text, after the markers of its containers."""
    pieces: list[str] = []
    first = cursor = -1
    for line, start, end in zip(token.content.split("\n"), starts, starts[1:], strict=False):
        content = line.strip()
        found = text.rfind(content, start, end) if content else -1
        if found < 0:
            continue
        if first < 0:
            first = found
        else:
            env["layout"].margins.append((start, found))
            pieces += [text[cursor:start], " " * (found - start)]
        pieces.append(content)
        cursor = found + len(content)
    block = "".join(pieces)
    # Backticks make no code inside raw HTML.
    _add_block(block.replace("`", "'") if token.type == "html_block" else block, first, env)


def _add_block(block: str, offset: int, env: dict[str, Any]) -> None:
    if not block.strip():
        return
    env["layout"].blocks.append((offset, offset + len(block)))
    if _INLINE_SYNTAX.search(block) or ("references" in env and "[" in block):
        env.update(block=block, offset=offset)
        _parser().inline.tokenize(StateInline(block, _parser(), env, []))


def _noting_verbatim(rule: _Rule) -> _Rule:
    def noting(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if state.src[start] not in "`$\\" or not rule(state, silent):
            return False
        if not silent and state.src is state.env["block"] and state.src[start : state.pos].strip("`"):
            offset = state.env["offset"]
            state.env["layout"].verbatim.append((offset + start, offset + state.pos))
        return True

    return noting


def _noting_links(rule: _Rule, opener: str) -> _Rule:
    def noting(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        if not rule(state, silent):
            return False
        # An image's description is parsed as a text of its own, in which nothing is a link.
        if not silent and state.src is state.env["block"]:
            token = next(token for token in state.tokens[count:] if token.type in ("link_open", "image"))
            label_start = start + len(opener)
            label_end = state.md.helpers.parseLinkLabel(state, label_start - 1)
            at = state.env["offset"]
            state.env["layout"].links.append(
                Link(
                    "inline" if state.src[state.pos - 1] == ")" else "reference",
                    at + start,
                    at + label_start,
                    at + label_end,
                    at + state.pos,
                    str(token.attrs.get("href", token.attrs.get("src"))),
                )
            )
        return True

    return noting


class _Parser(MarkdownIt):
    """Sees every link as it was written, whatever its scheme."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"inline_definitions": True}).enable("table")
    parser.disable(["emphasis", "entity", "newline"])
    parser.inline.terminator_re = re.compile(r"[`$\\\[\]!<]")
    parser.block.ruler.before("fence", "formula", display_formula, {"alt": ["paragraph"]})
    parser.inline.ruler.before("escape", "formula", _noting_verbatim(inline_formula))
    parser.inline.ruler.at("backticks", _noting_verbatim(rules_inline.backtick))
    parser.inline.ruler.at("link", _noting_links(rules_inline.link, "["))
    parser.inline.ruler.at("image", _noting_links(rules_inline.image, "!["))
    return parser
