"""Seeded damage to files: to their bytes, and to the XML inside a DOCX."""

import io
import zipfile
from copy import deepcopy

from lxml import etree

from tests.support.files import archive

SPLICES = (
    b"\0",
    b"\xff\xfe",
    b"\xef\xbb\xbf",
    b"\xed\xa0\x80",
    b"\x0c",
    b"\r",
    b"\xff" * 4,
    b"\x0e\0",
    b"\x1b[",
)
VALUES = (
    "",
    "0",
    "-1",
    "9",
    "9999",
    "1" * 5_000,
    "²",
    "٣",
    "1.5",
    "%0%9",
    "page",
    "upperRoman",
    "../..",
    "é",
)
TAGS = ("p", "r", "t", "tr", "tc", "br", "del", "body", "sectPr", "txbxContent", "footnoteReference", "lvl")


def damage_bytes(random, data):
    """A few flips, cuts and splices. Half fall near the end, where an archive keeps its directory."""
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = random.randint(random.choice((0, max(0, len(data) - 600))), len(data))
        new = random.choice((random.randbytes(1), random.choice(SPLICES)))
        data[at : at + random.choice((len(new),) * 6 + (0, 40, len(data)))] = new
    return bytes(data)


def damage_xml(random, data):
    """A sound archive of well-formed XML, which no longer keeps to the schema."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        members = {name: package.read(name) for name in package.namelist()}
    parts = [name for name in members if name.endswith((".xml", ".rels")) and name.startswith(("word/", "_"))]
    for name in ("word/document.xml", random.choice(parts)):
        root = etree.fromstring(members[name], etree.XMLParser(huge_tree=True))
        for _ in range(random.randint(1, 6)):
            if elements := list(root.iterdescendants(etree.Element)):
                random.choice(_EDITS)(random, random.choice(elements), random.choice(elements))
        members[name] = etree.tostring(root)
    if random.random() < 0.1:
        del members[random.choice(parts)]
    return archive(members)


def _remove(random, element, other):
    element.getparent().remove(element)


def _empty(random, element, other):
    element.clear()


def _graft(random, element, other):
    element.append(deepcopy(other))


def _rename(random, element, other):
    element.tag = f"{{{etree.QName(element).namespace or ''}}}{random.choice(TAGS)}"


def _falsify(random, element, other):
    for descendant in list(element.iter(etree.Element))[:20]:
        for key in descendant.attrib:
            descendant.set(key, random.choice(VALUES))


def _bury(random, element, other):
    for _ in range(random.choice((1, 1, 3, 3, 30, 600))):
        element.addprevious(wrapper := etree.Element(other.tag))
        wrapper.append(element)


_EDITS = (_remove, _empty, _graft, _graft, _rename, _falsify, _falsify, _bury)
