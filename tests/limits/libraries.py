"""The limits on libraries, and on what a run attaches."""

import asyncio
import io
import struct
from uuid import uuid4

import pytest

from conclave_gateway.libraries.archive import Archive, tidy_path
from conclave_gateway.problems import Refusal
from tests.limits.requests import UNKNOWN, field, times
from tests.limits.table import trial
from tests.support.api import ok
from tests.support.documents import upload
from tests.support.libraries import send, zipped

NAMED = "Library: libraries of a run or of a pack"
field(NAMED, "POST /runs", "library_ids", times(str(UNKNOWN)), at_limit="unknown_id")
field(NAMED, "POST /admin/packs", "libraries", times(str(UNKNOWN)))
field("Library: name", "POST /libraries", "name")


@trial("Library: libraries of an account")
async def libraries(instance, limit):
    member = await instance.user()
    fill = "INSERT INTO libraries (account_id, name) SELECT %(id)s, n FROM generate_series(2, %(limit)s) n"
    await instance.database.execute(fill, {"id": member.account.id, "limit": limit})
    ok(await member.post("/libraries", json={"name": "Dernière"}))
    assert (await member.post("/libraries", json={"name": "De trop"})).json()["code"] == "too_many_libraries"


@trial("Library: files")
async def files(instance, limit):
    library = ok(await instance.admin.post("/libraries", json={"name": uuid4().hex}))["id"]
    archive = zipped({f"{n}.txt": "" for n in range(limit + 1)}, compression=0)
    refused = (await send(instance.admin, library, "tout.zip", archive)).json()
    assert (refused["code"], str(limit) in refused["detail"]) == ("library_full", True)


@trial("Library: path of a file")
def path(_, limit):
    longest = ("x" * 99 + "/") * (limit // 100 - 1) + "x" * 100
    assert tidy_path(longest) == longest
    with pytest.raises(Refusal, match=str(limit)):
        tidy_path(f"{longest}x")


@trial("Library: zip")
async def archive(instance, limit):
    """Announced, and never sent."""
    library = ok(await instance.admin.post("/libraries", json={"name": uuid4().hex}))["id"]
    reader, writer = await asyncio.open_connection("127.0.0.1", int(instance.url.rpartition(":")[2]))
    writer.write(
        f"POST /api/v1/libraries/{library}/documents HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
        f"Authorization: Bearer {instance.admin.key}\r\nContent-Length: {limit + 2**20}\r\n\r\n".encode()
    )
    reply = (await reader.read()).decode()
    writer.close()
    assert (" 413 " in reply, f"{limit // 2**20} MB" in reply) == (True, True)


def _open(expanded_bytes, size_bytes):
    """The archive's directory announces the size, so that the trial need not compress that much."""
    content = bytearray(zipped({"a.txt": "Bail"}))
    struct.pack_into("<I", content, content.rfind(b"PK\x01\x02") + 24, expanded_bytes)
    return Archive(io.BytesIO(content), size_bytes)


@trial("Library: zip, expanded")
def expanded(_, limit):
    assert _open(limit, limit // 10).paths == ["a.txt"]
    with pytest.raises(Refusal, match="would expand"):
        _open(limit + 1, limit // 10)


@trial("Library: times that a zip may expand")
def ratio(_, limit):
    size = 2 * 2**20
    assert _open(limit * size, size).paths == ["a.txt"]
    with pytest.raises(Refusal, match="would expand"):
        _open(limit * size + 1, size)


@trial("Run: text of its documents, if it has several")
async def attached(instance, limit):
    member = await instance.user()
    ids = [await upload(member, f"{n}.txt", b"Bail") for n in range(2)]
    await member.json(f"/documents/{ids[1]}", wait=60)
    await member.json(f"/documents/{ids[0]}", wait=60)
    grow = "UPDATE document_pages SET text = repeat('x', %(bytes)s) WHERE document_id = %(id)s"
    for excess, status in ((0, 200), (1, 422)):
        await instance.database.execute(grow, {"id": ids[0], "bytes": limit - len("Bail") + excess})
        reply = await member.post("/routing/preview", json={"question": "Why?", "document_ids": ids})
        assert reply.status_code == status, reply.text
