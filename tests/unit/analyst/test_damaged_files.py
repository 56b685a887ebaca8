"""Seeded fuzzing of the readers that are ours: a file is read, or refused with its cause."""

from contextlib import suppress
from random import Random
from uuid import UUID

import pytest

from conclave_analyst.extraction.formats import open_file
from conclave_analyst.marking.docx import comment_docx
from conclave_analyst.marking.notes import Note
from conclave_analyst.sandbox import FileRefused
from conclave_shared.runs.annotations import Annotation
from conclave_shared.text.decoding import DOCUMENT_CODE_PAGES, decode
from conclave_shared.values import storable
from tests.support.files import docx, paragraph, table
from tests.support.mutations import damage_bytes, damage_xml

WORDS = (
    *(
        "le",
        "Bailleur",
        "the",
        "Tenant",
        "1 500,50",
        "résilié",
        "échéance",
        "règlement",
        "août",
        "reçu",
        "DURÉE",
    ),
    *("l’article", "“notice”", "« bail »", "Acme™", "5 ‰", "12 €", "etc…", "–", "cœur", "à", "n°", "\n", ";"),
)
CLAUSE = '<w:pStyle w:val="Clause"/>'
LEASE = docx(
    paragraph("Objet", properties=CLAUSE),
    paragraph("Le loyer", '<w:r><w:footnoteReference w:id="1"/></w:r>', " est dû", "<w:del><w:r/></w:del>"),
    table([paragraph("Mois"), table([paragraph("Mai")])], [paragraph("<w:lastRenderedPageBreak/>", "Juin")]),
    paragraph(f"<w:r><w:txbxContent>{paragraph('Encadré')}</w:txbxContent></w:r>", properties="<w:sectPr/>"),
    paragraph('<w:r><w:br w:type="page"/></w:r>', "Durée", properties=CLAUSE),
    '<w:sectPr><w:type w:val="oddPage"/></w:sectPr>',
    footnotes=f'<w:footnote w:id="1">{paragraph("Hors charges")}</w:footnote>',
    header=paragraph("Bail"),
    styles='<w:style w:styleId="Clause"><w:basedOn w:val="Clause"/><w:pPr><w:outlineLvl w:val="0"/>'
    '<w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>',
    numbering='<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/>'
    '<w:numFmt w:val="upperRoman"/><w:lvlText w:val="Article %1"/></w:lvl></w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
)


def read_or_refused(name, data):
    try:
        pages, headings = open_file(name, data)
    except FileRefused:
        return None
    texts = [read(False).text for read in pages]
    assert texts
    assert all(1 <= heading.page <= len(texts) for heading in headings)
    assert all(text == storable(text) for text in texts)
    return texts


def commented(random, data, texts):
    notes = []
    for page, text in enumerate(texts, 1):
        start, end = sorted(random.randint(0, len(text)) for _ in range(2))
        place = {"page": page, "end_page": page, "start": start, "end": end}
        notes.append(Note(Annotation.model_construct(document_id=UUID(int=0), **place), "A", "", "Vu", "Vu"))
    return comment_docx(data, texts, notes)


def check_docx(random, data):
    """Whether it was read. If so, commenting it must change none of its text."""
    if not any(texts := read_or_refused("bail.docx", data) or ()):
        return False
    with suppress(FileRefused):  # A part that only the copy needs may be the damaged one.
        data = commented(random, data, texts)
    assert read_or_refused("bail.docx", data) == texts
    return True


def prose(random):
    return " ".join(random.choices(WORDS, k=random.randint(1, 12)))


def test_a_damaged_archive_is_refused_unless_its_text_is_whole():
    random, whole = Random(0), read_or_refused("bail.docx", LEASE)
    for _ in range(2_000):
        assert read_or_refused("bail.docx", damage_bytes(random, LEASE)) in (whole, None)


def test_xml_against_the_schema_is_refused_or_read_and_commented():
    random = Random(1)
    assert {check_docx(random, damage_xml(random, LEASE)) for _ in range(300)} == {True, False}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_damaged_text_is_read_or_refused(encoding):
    random = Random(2)
    least = 20 if encoding == "utf-32" else 100  # Most damage leaves UTF-32 invalid, and so binary.
    files = (damage_bytes(random, (prose(random) * 5).encode(encoding)) for _ in range(300))
    assert sum(read_or_refused("bail.txt", data) is not None for data in files) > least


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_prose_comes_back_as_it_was_typed(encoding):
    random = Random(3)
    texts = [f"Note {prose(random)}" for _ in range(1_000)]
    assert [decode(text.encode(encoding)) for text in texts] == texts
    # In a few words, the Windows signs ‰ and ™ can pass for the accents of a Mac.
    longer = [text for text in texts if len(text) > 25]
    assert [decode(text.encode(encoding), DOCUMENT_CODE_PAGES) for text in longer] == longer
