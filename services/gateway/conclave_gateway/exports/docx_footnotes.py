"""Word's footnotes, which python-docx lacks."""

from typing import cast

from docx.document import Document
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.oxml.text.paragraph import CT_P
from docx.parts.story import StoryPart
from docx.text.paragraph import Paragraph

_W = nsdecls("w")
_SEPARATORS = "".join(
    f'<w:footnote w:type="{kind}" w:id="{id}"><w:p><w:r><w:{kind}/></w:r></w:p></w:footnote>'
    for id, kind in ((-1, "separator"), (0, "continuationSeparator"))
)
_RAISED = '<w:rPr><w:rStyle w:val="FootnoteReference"/></w:rPr>'


class Footnotes:
    def __init__(self, document: Document) -> None:
        self._root = parse_xml(f"<w:footnotes {nsdecls('w', 'r')}>{_SEPARATORS}</w:footnotes>")
        self._count = 0
        name, package = PackURI("/word/footnotes.xml"), document.part.package
        self.part = StoryPart(name, CONTENT_TYPE.WML_FOOTNOTES, self._root, package)
        document.part.relate_to(self.part, RELATIONSHIP_TYPE.FOOTNOTES)

    def add(self, caller: Paragraph) -> Paragraph:
        """Calls a new note at the end of `caller`, and returns the note's paragraph."""
        self._count += 1
        call = f'<w:r {_W}>{_RAISED}<w:footnoteReference w:id="{self._count}"/></w:r>'
        caller.paragraph_format.element.append(parse_xml(call))
        note = parse_xml(
            f'<w:footnote {_W} w:id="{self._count}"><w:p><w:pPr><w:pStyle w:val="FootnoteText"/></w:pPr>'
            f'<w:r>{_RAISED}<w:footnoteRef/></w:r><w:r><w:t xml:space="preserve"> </w:t></w:r>'
            "</w:p></w:footnote>"
        )
        self._root.append(note)
        return Paragraph(cast(CT_P, note[0]), self)
