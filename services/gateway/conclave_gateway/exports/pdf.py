"""A note as a PDF. It reaches the typesetter as data, so no outside text is ever read as Typst code."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

import typst
from markdown_it.tree import SyntaxTreeNode

from conclave_gateway.exports.formulas import Formula, mathml
from conclave_gateway.exports.marks import WARNING
from conclave_gateway.exports.markup import parser
from conclave_gateway.exports.note import Note, Section
from conclave_gateway.exports.spans import Citations, Flag, Footnote, Span, Words, alignment_of, spans_of
from conclave_gateway.exports.wording import WORDS

MAX_FORMULA_DEPTH = 20
"""Typst stops at 80 nested calls."""

_LAYOUT = Path(__file__).with_name("typesetting") / "note.typ"
_PLAIN_SIGNS = str.maketrans("✅❌❎❗❓", "✓✗✗!?", "\ufe0f")
"""The emoji that carry a meaning in a model's tables. Typst's fonts have none."""

Node = dict[str, object]


def pdf_file(note: Note) -> bytes:
    data = {
        "title": note.title,
        "byline": note.byline,
        "language": note.language,
        "footer": note.footer,
        "main": list(_sections(note.main, Citations(note.cited, note.language))),
        "annex_title": WORDS[note.language]["annex"],
        "annex": list(_sections(note.annex, None)),
    }
    return typst.compile(
        _LAYOUT,
        font_paths=_fonts(),
        sys_inputs={"note": json.dumps(data, ensure_ascii=False)},
        timestamp=int(note.created_at.timestamp()),
    )


@cache
def _fonts() -> typst.Fonts:
    """Typst's own, then the system's for the scripts that they lack."""
    return typst.Fonts()


def _sections(sections: Iterable[Section], citations: Citations | None) -> Iterator[Node]:
    for title, markdown in sections:
        if title:
            yield {"type": "heading", "level": 2, "spans": [_span(Words(title))]}
        yield from _blocks(SyntaxTreeNode(parser().parse(markdown)), citations)


def _blocks(parent: SyntaxTreeNode, citations: Citations | None) -> list[Node]:
    return [{"type": node.type, **_block(node, citations)} for node in parent.children]


def _block(node: SyntaxTreeNode, citations: Citations | None) -> Node:
    def spans(holder: SyntaxTreeNode) -> list[Node]:
        return list(map(_span, spans_of(holder, citations)))

    match node.type:
        case "heading":
            return {"level": int(node.tag[1]), "spans": spans(node)}
        case "paragraph":
            return {"spans": spans(node)}
        case "fence" | "code_block":
            return {"text": node.content.rstrip("\n")}
        case "bullet_list" | "ordered_list":
            items = [_blocks(item, citations) for item in node.children]
            return {"start": int(node.attrs.get("start", 1)), "items": items}
        case "table":
            rows = [row.children for part in node.children for row in part.children]
            cells = [list(map(spans, row)) for row in rows]
            return {"alignments": list(map(alignment_of, rows[0])), "rows": cells}
    return {"blocks": _blocks(node, citations)}


def _span(span: Span) -> Node:
    match span:
        case Words(text, styles, url):
            return {
                "type": "words",
                "text": text.translate(_PLAIN_SIGNS),
                "styles": sorted(styles),
                "url": url,
            }
        case Flag(text, sign):
            return {"type": "flag", "text": text, "warns": sign == WARNING}
        case Footnote(words):
            return {"type": "footnote", "spans": list(map(_span, words))}
        case Formula():
            if (math := mathml(span)) and _depth(tree := fromstring(math)) <= MAX_FORMULA_DEPTH:
                return {"type": "formula", "display": span.display, "math": _math(tree)}
            return _span(Words(span.raw, frozenset(["code_inline"])))


def _depth(element: Element) -> int:
    return 1 + max(map(_depth, element), default=0)


def _math(element: Element) -> Node:
    tag, children = element.tag.rpartition("}")[2], list(map(_math, element))
    return {"tag": tag, "text": element.text or "", "attributes": element.attrib, "children": children}
