"""A plain Word file for a text that came with none."""

import io
from itertools import groupby

import docx
from docx.oxml.ns import qn
from docx.shared import Mm

from conclave_shared.values import NOT_IN_XML, Language

MAX_COLUMNS = 63


def docx_of_text(text: str, language: Language) -> bytes:
    """A line is a paragraph. Lines with the same number of tabs between their cells are a table."""
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    document.sections[0].page_width, document.sections[0].page_height = Mm(210), Mm(297)
    for setting in document.styles.element.iter(qn("w:lang")):
        setting.set(qn("w:val"), "fr-FR" if language == "fr" else "en-GB")
    lines = [NOT_IN_XML.sub("", line) for line in text.splitlines()]
    end = document.add_paragraph()  # Adding before it takes constant time, unlike adding to the document.
    for tabs, group in groupby(lines, key=lambda line: 0 if line.startswith("\t") else line.count("\t")):
        rows = list(group)
        if 0 < tabs < MAX_COLUMNS and len(rows) > 1:
            table = document.add_table(0, tabs + 1, "Table Grid")
            end.paragraph_format.element.addprevious(table._tbl)
            for row in rows:
                for cell, content in zip(table.add_row().cells, row.split("\t"), strict=True):
                    cell.text = content
        else:
            for line in filter(str.strip, rows):
                end.insert_paragraph_before(line)
    document.save(file := io.BytesIO())
    return file.getvalue()
