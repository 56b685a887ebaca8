"""A note as a Word document, with real headings, lists, tables, links, footnotes and equations."""

import io
from collections.abc import Iterable
from contextlib import suppress

from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph
from docx.text.run import Run
from lxml.etree import XMLSyntaxError
from markdown_it.tree import SyntaxTreeNode

from conclave_gateway.exports.docx_footnotes import Footnotes
from conclave_gateway.exports.docx_house_style import BYLINE, TEXT_WIDTH_MM, blank_document
from conclave_gateway.exports.formulas import Formula, omml
from conclave_gateway.exports.marks import UNPROVED, WARNING
from conclave_gateway.exports.markup import parser
from conclave_gateway.exports.note import Note, Section
from conclave_gateway.exports.spans import Citations, Flag, Footnote, Span, Words, alignment_of, spans_of
from conclave_gateway.exports.wording import WORDS
from conclave_shared.values import NOT_IN_XML

INDENT_POINTS = 18
CODE_FONT = "Consolas"
MARK_COLOURS = {WARNING: ("8A2119", "FBE1DF"), UNPROVED: ("4A5361", "EDEFF2")}
"""Of the text and its background."""
COLUMN_CHARACTERS = (14, 45)
HEADING_FILL = "EEF1F5"

_ALIGNMENTS = {"center": WD_ALIGN_PARAGRAPH.CENTER, "right": WD_ALIGN_PARAGRAPH.RIGHT}


def docx_file(note: Note) -> bytes:
    """The annex opens with the only paragraph that starts a page, by which a template finds it."""
    document = blank_document(note.language)
    title, properties = _writable(note.title), document.core_properties
    properties.title, properties.author, properties.comments = title, "Conclave", ""
    properties.created = properties.modified = note.created_at
    document.add_heading(title, 0)
    document.add_paragraph(_writable("\n".join(note.byline)), BYLINE)
    footnotes = Footnotes(document)
    _Writer(document, footnotes, Citations(note.cited, note.language)).sections(note.main)
    document.add_heading(WORDS[note.language]["annex"], 1).paragraph_format.page_break_before = True
    _Writer(document, footnotes, None).sections(note.annex)
    document.add_paragraph(note.footer, BYLINE)
    document.save(file := io.BytesIO())
    return file.getvalue()


class _Writer:
    def __init__(self, document: Document, footnotes: Footnotes, citations: Citations | None) -> None:
        self._document, self._footnotes, self._citations = document, footnotes, citations

    def sections(self, sections: Iterable[Section]) -> None:
        for title, markdown in sections:
            if title:
                self._document.add_heading(title, 2)
            self._blocks(SyntaxTreeNode(parser().parse(markdown)))

    def _blocks(self, parent: SyntaxTreeNode, style: str | None = None, depth: int = 0) -> None:
        document = self._document
        for node in parent.children:
            match node.type:
                case "heading":
                    self._inline(document.add_heading("", int(node.tag[1])), node)
                case "paragraph" if parent.type == "list_item" and node.previous_sibling is None:
                    self._inline(_list_item(document, parent, depth), node)
                case "paragraph":
                    self._inline(_indented(document.add_paragraph(style=style), depth), node)
                case "fence" | "code_block":
                    _write(_indented(document.add_paragraph(), depth), _code(node.content.rstrip("\n")))
                case "table":
                    self._table(node)
                case _:
                    inner = "Quote" if node.type == "blockquote" else style
                    self._blocks(node, inner, depth + (node.type == "list_item"))

    def _table(self, node: SyntaxTreeNode) -> None:
        rows = [row for part in node.children for row in part.children]
        table = self._document.add_table(0, len(rows[0].children), "Table Grid")
        for column, share in zip(table.columns, _shares(rows), strict=True):
            column.width = Mm(TEXT_WIDTH_MM * share)
        for row in rows:
            for cell, content in zip(table.add_row().cells, row.children, strict=False):
                layout = cell.paragraphs[0].paragraph_format
                layout.alignment = _ALIGNMENTS.get(alignment_of(content), WD_ALIGN_PARAGRAPH.LEFT)
                layout.space_before = layout.space_after = Pt(3)
                self._inline(cell.paragraphs[0], content)
                if content.type == "th":
                    cell._tc.get_or_add_tcPr().append(_shading(HEADING_FILL))
        table.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
        self._document.add_paragraph().paragraph_format.space_after = Pt(0)

    def _inline(self, paragraph: Paragraph, node: SyntaxTreeNode) -> None:
        spans = [span for span in spans_of(node, self._citations) if not isinstance(span, Words) or span.text]
        if len(spans) == 1 and isinstance(spans[0], Formula) and spans[0].display:
            paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        self._spans(paragraph, spans)

    def _spans(self, paragraph: Paragraph, spans: Iterable[Span]) -> None:
        for span in spans:
            match span:
                case Words():
                    _write(paragraph, span)
                case Flag(text, sign):
                    _colour(_write(paragraph, Words(text)), *MARK_COLOURS[sign])
                case Formula():
                    _equation(paragraph, span)
                case Footnote(words):
                    self._spans(self._footnotes.add(paragraph), words)


def _shares(rows: list[SyntaxTreeNode]) -> list[float]:
    """Of the page's width, for each column, by its longest cell."""
    least, most = COLUMN_CHARACTERS
    lengths = ([len(cell.children[0].content) for cell in row.children] for row in rows)
    wanted = [min(max(least, *column), most) for column in zip(*lengths, strict=True)]
    return [each / sum(wanted) for each in wanted]


def _list_item(document: Document, item: SyntaxTreeNode, depth: int) -> Paragraph:
    """Numbers are written out: Word's own would run on from one list to the next."""
    if (siblings := item.parent) and siblings.type == "ordered_list":
        number = int(siblings.attrs.get("start", 1)) + siblings.children.index(item)
        paragraph, style = document.add_paragraph(f"{number}.\t"), "List"
    else:
        paragraph, style = document.add_paragraph(), "List Bullet"
    # Given a name, python-docx reads every style again, which an annex of 2,000 items makes slow.
    paragraph._p.style = document.styles[style].style_id
    paragraph.paragraph_format.first_line_indent = Pt(-INDENT_POINTS)
    return _indented(paragraph, depth)


def _indented(paragraph: Paragraph, depth: int) -> Paragraph:
    if depth:
        paragraph.paragraph_format.left_indent = Pt(INDENT_POINTS * depth)
    return paragraph


def _equation(paragraph: Paragraph, formula: Formula) -> None:
    with suppress(XMLSyntaxError):
        if equation := omml(formula):
            paragraph.paragraph_format.element.append(parse_xml(equation))
            return
    _write(paragraph, _code(formula.raw))


def _code(text: str) -> Words:
    return Words(_writable(text), frozenset(["code_inline"]))


def _colour(run: Run, colour: str, background: str) -> None:
    run.font.color.rgb = RGBColor.from_string(colour)
    run.element.get_or_add_rPr().append(_shading(background))


def _shading(fill: str) -> BaseOxmlElement:
    return parse_xml(f'<w:shd {nsdecls("w")} w:val="clear" w:color="auto" w:fill="{fill}"/>')


def _write(paragraph: Paragraph, words: Words) -> Run:
    run = paragraph.add_run(words.text)
    run.bold = bool(words.styles & {"strong", "th"}) or None
    run.italic = "em" in words.styles or None
    run.font.strike = "s" in words.styles or None
    if "code_inline" in words.styles:
        run.font.name = CODE_FONT
    if words.url:
        run.underline = True
        relation = paragraph.part.relate_to(words.url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        hyperlink = OxmlElement("w:hyperlink", {qn("r:id"): relation})
        run.element.addprevious(hyperlink)
        hyperlink.append(run.element)
    return run


def _writable(text: str) -> str:
    return NOT_IN_XML.sub("", text)
