"""The look of a Word export when the organisation has no template."""

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt

from conclave_shared.values import Language

BYLINE = "Conclave Byline"
TEXT_WIDTH_MM = 160

_STYLES = f"""<w:styles {nsdecls("w")}>
<w:style w:type="paragraph" w:customStyle="1" w:styleId="ConclaveByline">
  <w:name w:val="{BYLINE}"/><w:basedOn w:val="Normal"/>
  <w:pPr><w:spacing w:before="120" w:after="240"/><w:jc w:val="left"/></w:pPr>
  <w:rPr><w:color w:val="566070"/><w:sz w:val="18"/></w:rPr>
</w:style>
<w:style w:type="paragraph" w:styleId="FootnoteText">
  <w:name w:val="footnote text"/><w:basedOn w:val="Normal"/>
  <w:pPr><w:spacing w:after="0" w:line="240" w:lineRule="auto"/><w:jc w:val="left"/></w:pPr>
  <w:rPr><w:sz w:val="18"/></w:rPr>
</w:style>
<w:style w:type="character" w:styleId="FootnoteReference">
  <w:name w:val="footnote reference"/><w:rPr><w:vertAlign w:val="superscript"/></w:rPr>
</w:style>
</w:styles>"""


def blank_document(language: Language) -> Document:
    document = docx.Document()
    document.styles.element.extend(parse_xml(_STYLES))
    document.styles["Title"].font.size = Pt(18)
    for setting in document.styles.element.iter(qn("w:lang")):
        setting.set(qn("w:val"), "fr-FR" if language == "fr" else "en-GB")
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = Mm((210 - TEXT_WIDTH_MM) / 2)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    number = f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'
    footer.paragraph_format.element.append(parse_xml(number))
    return document
