"""Reads and writes Markdown so that outside text stays text: no HTML, no image, formulas left as typed."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_FORMULA = re.compile(r"\\\(.{1,1000}?\\\)|\\\[.{1,2000}?\\\]|\$\$.{1,2000}?\$\$", re.DOTALL)
_SPECIAL = re.compile(r"[\\`*_<>|~]|&(?=#?\w+;)")
_WEB_ADDRESS = re.compile(r"(?:https?://|mailto:)[^\s<>]+\Z", re.IGNORECASE)
_ACTIVE = re.compile(
    rf"(?P<formula>{_FORMULA.pattern})|\\.|(?<!`)(?P<ticks>`++)(?:.{{1,2000}}?(?<!`)(?P=ticks)(?!`))?"
    r"|<https?://[^\s<>]+>|(?P<opening><(?=[A-Za-z/!?])|!(?=\[))|(?P<link>\](?=\((?!https?://|mailto:)))",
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
    return markdown.enable(["table", "strikethrough"])


def plain(text: str) -> str:
    """One line that Markdown shows as it is. Brackets become entities, since `\\[` opens a formula."""
    escaped = _SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
    return escaped.replace("](", "&#93;(")


def link(url: str) -> str:
    return f"<{url}>" if _WEB_ADDRESS.match(url) else plain(url)


def quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.strip().splitlines())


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
    found = _FORMULA.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        state.push("code_inline", "code", 0).content = found[0]
    state.pos = found.end()
    return True
