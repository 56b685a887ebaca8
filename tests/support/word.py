"""Makes a Word template, and reads a Word file with every tracked change accepted, or rejected."""

import io
import zipfile
from itertools import groupby

import docx
from docx.shared import RGBColor
from lxml import etree

from tests.support.files import archive

_CHARACTERS = {"tab": "\t", "br": "\n", "footnoteReference": "†", "drawing": "▣"}


def part(data, name="document"):
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        return etree.fromstring(package.read(f"word/{name}.xml"))


def styled(data, name="document", *, accept):
    """Each paragraph's properties, then its text in stretches of one formatting."""
    root = part(data, name)
    etree.strip_elements(root, "{*}del" if accept else "{*}ins")
    return [
        (_xml(paragraph.find("{*}pPr")), [(look, "".join(text for _, text in same)) for look, same in pieces])
        for paragraph in root.iter("{*}p")
        if (pieces := groupby(_pieces(paragraph), key=lambda piece: piece[0]))
    ]


def lines(data, name="document", *, accept=True):
    return ["".join(text for _, text in pieces) for _, pieces in styled(data, name, accept=accept)]


def changes(data, name="document"):
    """As `-struck` and `+inserted`."""
    tracked = part(data, name).iter("{*}del", "{*}ins")
    return [("-" if _name(each) == "del" else "+") + "".join(each.itertext()) for each in tracked]


def comments(data):
    """Pairs of the original words that a comment covers, and what it says."""
    covered, opened = {}, set()
    for node in part(data).iter():
        if _name(node) == "commentRangeStart":
            opened.add(_id(node))
            covered[_id(node)] = ""
        elif _name(node) == "commentRangeEnd":
            opened.remove(_id(node))
        elif next(node.iterancestors("{*}ins"), None) is None:
            covered |= {id: covered[id] + _text(node) for id in opened}
    return [
        (covered[_id(comment)], "\n".join("".join(line.itertext()) for line in comment))
        for comment in part(data, "comments")
    ]


def _pieces(paragraph):
    for run in paragraph.iter("{*}r"):
        if text := "".join(map(_text, run)):
            yield (_xml(run.find("{*}rPr")), next(run.iterancestors("{*}hyperlink"), None) is not None), text


def _text(node):
    return (node.text or "") if _name(node) in ("t", "delText") else _CHARACTERS.get(_name(node), "")


def _xml(node):
    return [] if node is None else [(each.tag, dict(each.attrib)) for each in node.iter()]


def _name(node):
    return etree.QName(node).localname


def _id(node):
    return node.get(f"{{{etree.QName(node).namespace}}}id")


def letterhead(*lines):
    """As a French Word saves a template: its own style ids, only the styles in use, and cut runs."""
    document = docx.Document()
    for style in list(document.styles):
        if style.name not in ("Normal", "Heading 1", "Heading 2", "Header", "Default Paragraph Font"):
            style.delete()
    document.styles["Normal"].font.name = "DejaVu Sans"
    for level in (1, 2):
        heading = document.styles[f"Heading {level}"]
        heading.style_id, heading.font.color.rgb = f"Titre{level}", RGBColor(0, 0x66, 0x44)
    document.sections[0].header.paragraphs[0].text = "Service juridique · {{date}}"
    for line in lines:
        paragraph = document.add_paragraph()
        for start in range(0, len(line), 4):
            paragraph.add_run(line[start : start + 4])
    document.save(file := io.BytesIO())
    return rewritten(file.getvalue(), "[Content_Types].xml", b"document.main", b"template.main")


def rewritten(data, name, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        members = {each: source.read(each) for each in source.namelist()}
    return archive(members | {name: members[name].replace(old, new)})
