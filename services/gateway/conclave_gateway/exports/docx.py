"""A note as a Word document, with real headings, lists, tables, links and equations."""

import io
from contextlib import suppress

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor
from docx.text.paragraph import Paragraph
from docx.text.run import Run
from lxml.etree import XMLSyntaxError
from markdown_it.tree import SyntaxTreeNode

from conclave_gateway.exports.formulas import Formula, omml
from conclave_gateway.exports.marks import UNPROVED, WARNING
from conclave_gateway.exports.markup import parser
from conclave_gateway.exports.note import Note
from conclave_shared.values import NOT_IN_XML

INDENT_POINTS = 18
CODE_FONT = "Consolas"
MARK_COLOURS = {WARNING: ("8A2119", "FBE1DF"), UNPROVED: ("4A5361", "EDEFF2")}
"""Of the text and its background."""


def docx_file(note: Note) -> bytes:
    document = docx.Document()
    title, properties = _writable(note.title), document.core_properties
    properties.title, properties.author, properties.comments = title, "Conclave", ""
    properties.created = properties.modified = note.created_at
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), "fr-FR" if note.language == "fr" else "en-GB")
    document.add_heading(title, 0)
    for section in note.sections:
        if section.title:
            document.add_heading(section.title, 2)
        _blocks(document, SyntaxTreeNode(parser().parse(section.markdown)))
    document.sections[0].footer.paragraphs[0].text = note.footer
    document.save(file := io.BytesIO())
    return file.getvalue()


def _blocks(document: Document, parent: SyntaxTreeNode, style: str | None = None, depth: int = 0) -> None:
    for node in parent.children:
        match node.type:
            case "heading":
                _inline(document.add_heading("", int(node.tag[1])), node)
            case "paragraph" if parent.type == "list_item" and node.previous_sibling is None:
                _inline(_list_item(document, parent, depth), node)
            case "paragraph":
                _inline(_indented(document.add_paragraph(style=style), depth), node)
            case "fence" | "code_block":
                _write(_indented(document.add_paragraph(), depth), node.content.rstrip("\n"), {"code_inline"})
            case "table":
                _table(document, node)
            case _:
                inner = "Quote" if node.type == "blockquote" else style
                _blocks(document, node, inner, depth + (node.type == "list_item"))


def _list_item(document: Document, item: SyntaxTreeNode, depth: int) -> Paragraph:
    """Numbers are written out: Word's own would run on from one list to the next."""
    if (siblings := item.parent) and siblings.type == "ordered_list":
        number = int(siblings.attrs.get("start", 1)) + siblings.children.index(item)
        paragraph = document.add_paragraph(f"{number}.\t", "List")
    else:
        paragraph = document.add_paragraph(style="List Bullet")
    paragraph.paragraph_format.first_line_indent = Pt(-INDENT_POINTS)
    return _indented(paragraph, depth)


def _indented(paragraph: Paragraph, depth: int) -> Paragraph:
    if depth:
        paragraph.paragraph_format.left_indent = Pt(INDENT_POINTS * depth)
    return paragraph


def _table(document: Document, node: SyntaxTreeNode) -> None:
    rows = [row for part in node.children for row in part.children]
    table = document.add_table(0, len(rows[0].children), "Table Grid")
    for row in rows:
        for cell, content in zip(table.add_row().cells, row.children, strict=False):
            _inline(cell.paragraphs[0], content, frozenset([content.type]))
    document.add_paragraph()


def _inline(
    paragraph: Paragraph, parent: SyntaxTreeNode, marks: frozenset[str] = frozenset(), url: str = ""
) -> None:
    for node in parent.children:
        if node.children:
            _inline(paragraph, node, marks | {node.type}, str(node.attrs.get("href", url)))
        elif node.type == "formula":
            _equation(paragraph, node.meta["formula"])
        elif node.type == "mark":
            _colour(_write(paragraph, node.content, set()), *MARK_COLOURS[node.meta["sign"]])
        elif node.token:
            text = "\n" if node.type in ("softbreak", "hardbreak") else node.content
            _write(paragraph, text, {*marks, node.type}, url)


def _equation(paragraph: Paragraph, formula: Formula) -> None:
    with suppress(XMLSyntaxError):
        if equation := omml(formula):
            paragraph.paragraph_format.element.append(parse_xml(equation))
            return
    _write(paragraph, formula.raw, {"code_inline"})


def _colour(run: Run, colour: str, background: str) -> None:
    run.font.color.rgb = RGBColor.from_string(colour)
    shading = OxmlElement("w:shd", {qn("w:val"): "clear", qn("w:color"): "auto", qn("w:fill"): background})
    run.element.get_or_add_rPr().append(shading)


def _write(paragraph: Paragraph, text: str, marks: set[str], url: str = "") -> Run:
    run = paragraph.add_run(_writable(text))
    run.bold = bool(marks & {"strong", "th"}) or None
    run.italic = "em" in marks or None
    run.font.strike = "s" in marks or None
    if "code_inline" in marks:
        run.font.name = CODE_FONT
    if url:
        run.underline = True
        relation = paragraph.part.relate_to(url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        hyperlink = OxmlElement("w:hyperlink", {qn("r:id"): relation})
        run.element.addprevious(hyperlink)
        hyperlink.append(run.element)
    return run


def _writable(text: str) -> str:
    return NOT_IN_XML.sub("", text)
