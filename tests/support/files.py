"""Builds the PDF and DOCX files that tests upload."""

import io
import zipfile
from email.message import EmailMessage
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from conclave_analyst.extraction.formats import open_file

REPORTS = Path(__file__).parents[1] / "data/reports"
TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def names(**entries):
    return DictionaryObject(
        {
            NameObject(f"/{key}"): NameObject(value) if isinstance(value, str) else value
            for key, value in entries.items()
        }
    )


def typeset(text, top=800):
    lines = (line.encode("cp1252").hex().encode() for line in text.splitlines())
    return b"BT /F1 9 Tf 12 TL 40 %d Td " % top + b" ".join(b"<%s> Tj T*" % line for line in lines) + b" ET"


def draw(writer, content, **stream_entries):
    """Adds a page with this content stream."""
    page = writer.add_blank_page(595, 842)
    font = names(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
    page[NameObject("/Resources")] = names(Font=names(F1=font))
    stream = DecodedStreamObject()
    stream.set_data(content)
    stream.update(names(**stream_entries))
    page[NameObject("/Contents")] = writer._add_object(stream)
    return page


def pdf_writer(*pages):
    writer = PdfWriter()
    for text in pages:
        draw(writer, typeset(text) if text else b"")
    return writer


def saved(writer):
    buffer = io.BytesIO()
    writer.write(buffer)
    return buffer.getvalue()


def pdf(*pages):
    return saved(pdf_writer(*pages))


def scanned_page(text):
    image, buffer = Image.new("L", (1200, 300), 255), io.BytesIO()
    ImageDraw.Draw(image).text((40, 60), text, fill=0, font=ImageFont.load_default(44))
    image.save(buffer, "PDF", resolution=300)
    return PdfReader(buffer).pages[0]


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*pieces, properties=""):
    content = "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def archive(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in members.items():
            package.writestr(name, content)
    return buffer.getvalue()


def docx(*blocks, namespace=TRANSITIONAL, **parts):
    """`parts` are the contents of `footnotes`, `styles`, `numbering`, `header`..."""
    prefixes = f'xmlns:w="{namespace}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    links = "".join(f'<Relationship Type="relationships/{name}" Target="{name}.xml"/>' for name in parts)
    return archive(
        {
            "word/document.xml": f"<w:document {prefixes}><w:body>{''.join(blocks)}</w:body></w:document>",
            "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"word/{name}.xml": f"<w:{name} {prefixes}>{xml}</w:{name}>" for name, xml in parts.items()},
        }
    )


def pages_of(name, data, with_ocr=True):
    """The file read in this process."""
    return [read(with_ocr) for read in open_file(name, data).pages]


def odf(kind, body, styles=""):
    """`kind` is `text`, `spreadsheet` or `presentation`."""
    spaces = ("office", "text", "table", "style", "draw", "presentation", "fo")
    prefixes = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in spaces)
    content = (
        f'<office:document-content {prefixes} xmlns:xlink="http://www.w3.org/1999/xlink">'
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document-content>"
    )
    return archive({"mimetype": f"application/vnd.oasis.opendocument.{kind}", "content.xml": content})


def workbook(book):
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def message(body, attachments):
    sent = EmailMessage()
    sent["Subject"] = "Dossier"
    sent.set_content(body)
    for name, content in attachments.items():
        sent.add_attachment(content, "application", "octet-stream", filename=name)
    return bytes(sent)


def scan(*texts, turns=0):
    writer = PdfWriter()
    for text in texts:
        writer.add_page(scanned_page(text)).rotate(90 * turns)
    return saved(writer)
