"""The limits on a document's name, pages and text."""

import io
import struct
import zlib
from unittest.mock import patch

import pytest
from PIL import Image

from conclave_analyst import ingestion
from conclave_analyst.extraction import extract, notices
from conclave_analyst.extraction.office.docx import read_docx
from conclave_analyst.extraction.pages import Contents, Page, paginate
from conclave_analyst.sandbox import ChildStopped, FileRefused
from conclave_gateway.documents.upload import tidy_name
from tests.limits.table import trial
from tests.support.api import ok
from tests.support.files import docx, message, pages_of, paragraph


@trial("Document: file name")
def file_name(_, limit):
    name = ".pdf".rjust(limit, "x")
    assert (tidy_name(name), tidy_name(f"x{name}")) == (name, "….pdf".rjust(limit, "x"))


@trial("Document: pages of another format")
def pages(_, limit):
    assert len(paginate(["a"] * limit, recorded=True)) == limit
    with pytest.raises(FileRefused) as refused:
        paginate(["a"] * (limit + 1), recorded=True)
    assert str(limit + 1) in refused.value.reason.message


@trial("Document: whole zipped file, decompressed")
def expansion(_, limit):
    """The archive's directory announces the size, so that the trial need not compress that much."""
    content = bytearray(docx(paragraph("Bail")))
    struct.pack_into("<I", content, content.rfind(b"PK\x01\x02") + 24, limit + 1)
    with pytest.raises(FileRefused) as refused:
        read_docx(bytes(content))
    assert str(limit // 2**20) in refused.value.reason.message


@trial("Settings: Word template")
async def template(instance, limit):
    async def refusal(size):
        sent = await instance.admin.post("/admin/template", files={"file": ("a.dotx", b"x" * size)})
        return sent.json()["code"]

    assert (await refusal(limit), await refusal(limit + 1)) == ("template_not_word", "template_too_large")


@trial("Document: attachments of a message or portfolio")
def attachments(_, limit):
    def read(count):
        return pages_of("a.eml", message("Ci-joint", {f"{n}.txt": b"Loyer" for n in range(count)}))

    assert len(read(limit)) == limit + 1
    with pytest.raises(FileRefused, match=str(limit)):
        read(limit + 1)


@trial("Document: depth of attachments")
def nesting(_, limit):
    def innermost(depth):
        data = message("Loyer", {})
        for _ in range(depth):
            data = message("Ci-joint", {"a.eml": data})
        return pages_of("a.eml", data)[-1].origin

    assert (innermost(limit), innermost(limit + 1)) == ("text", "unread")


@trial("Document: pixels of an image")
def pixels(_, limit):
    """The header announces the size, so that the trial need not draw that much."""
    Image.new("1", (1, 1)).save(buffer := io.BytesIO(), "PNG")
    content = bytearray(buffer.getvalue())
    struct.pack_into(">II", content, 16, 10_000, limit // 10_000 + 1)
    struct.pack_into(">I", content, 29, zlib.crc32(content[12:29]))
    with pytest.raises(FileRefused, match=f"{limit // 10**6} million pixels"):
        pages_of("a.png", bytes(content))


def _lowered(row, module, name, value, code):
    """Too slow to reach: the row is held to the constant, which is then lowered."""

    @trial(row)
    async def attempt(instance, limit):
        assert getattr(module, name) == limit
        with patch.object(module, name, value):
            sent = ok(await instance.admin.post("/documents", files={"file": ("bail.txt", b"Loyer")}))
            assert (await instance.admin.json(f"/documents/{sent['id']}", wait=60))["reason_code"] == code


_lowered("Document: extracted text", extract, "MAX_CHARACTERS", 4, "document_too_much_text")
_lowered("Document: time in all", ingestion, "MAX_SECONDS", 0, "document_time_limit")


@trial("Document: pages that pass either of those two")
async def fatal_pages(_, limit):
    async def read(fatal):
        async def child(_read, _name, _data, first_page, limits):
            yield Contents(page_count=fatal + 1).model_dump_json()
            if first_page <= fatal:
                raise ChildStopped(notices.EMPTY())
            yield Page(text="Loyer").model_dump_json()

        with patch.object(extract, "stream_limited", child):
            return [page.origin for page in (await extract.extract("bail.pdf", b"")).pages]

    assert await read(limit) == [*["unread"] * limit, "text"]
    with pytest.raises(FileRefused):
        await read(limit + 1)
