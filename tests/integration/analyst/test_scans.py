"""OCR in batches. A stand-in for Tesseract reads a page each time that the test lets it."""

import asyncio
import os

import pytest

from tests.support import instances, libraries
from tests.support.api import eventually
from tests.support.documents import settled, upload
from tests.support.files import scan

TESSERACT = """#!/bin/sh
[ "$1" = --list-langs ] && { echo fra; exit; }
cat > /dev/null
until [ -e FOLDER/open ] || rmdir FOLDER/ticket 2> /dev/null; do sleep 0.05; done
echo >> FOLDER/read
printf 'heading\\n4\\t0\\t0\\t90\\t20\\t-1\\t\\n5\\t0\\t0\\t90\\t20\\t96\\tQuorum\\n'
"""


class Gate:
    def __init__(self, folder):
        self._folder = folder
        (folder / "read").touch()
        (folder / "tesseract").write_text(TESSERACT.replace("FOLDER", str(folder)))
        (folder / "tesseract").chmod(0o755)

    def pages_read(self):
        return len((self._folder / "read").read_text())

    async def let_one(self):
        before = self.pages_read()
        (self._folder / "ticket").mkdir()
        await eventually(lambda: self.pages_read() > before)

    def open(self):
        (self._folder / "open").touch()


@pytest.fixture
def gate(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return Gate(tmp_path)


async def is_at(api, document_id, count):
    return (await api.json(f"/documents/{document_id}"))["progress"] == {
        "pages_done": count,
        "page_count": 10,
    }


async def batches(instance, *states):
    sql = "SELECT account_id FROM stages WHERE lane = 'scans' AND state = ANY(%(states)s)"
    return [row["account_id"] for row in await instance.database.rows(sql, {"states": list(states)})]


async def has(instance, count, *states):
    return len(await batches(instance, *states)) == count


async def test_long_scans_hold_up_neither_a_small_file_nor_another_accounts_scan(own_instance, gate):
    first, second, quiet = [await own_instance.user() for _ in range(3)]
    try:
        long = [(api, await upload(api, "long.pdf", scan(*["a"] * 40))) for api in (first, first, second)]
        await eventually(lambda: has(own_instance, 30, "ready", "running"))
        assert (await settled(quiet, "note.txt", b"Le loyer est payable d'avance."))["status"] == "ready"

        short = await upload(quiet, "short.pdf", scan("a"))
        await eventually(lambda: has(own_instance, 31, "ready", "running"))
        while quiet.account.id not in await batches(own_instance, "running", "done"):
            await gate.let_one()
            # Of 120: a turn for each of the others, the two under way, and one begun while we looked.
            assert gate.pages_read() <= 20

        for api, document_id in long:
            assert (await api.delete(f"/documents/{document_id}")).status_code == 204
    finally:
        gate.open()
    assert (await quiet.json(f"/documents/{short}", wait=60))["ocr_pages"] == [1]
    assert await own_instance.database.rows("SELECT FROM jobs WHERE kind = 'document_ocr'") == []


async def test_after_a_restart_no_page_is_read_twice(environment, gate):
    variables = environment()
    async with instances.embedded(variables) as instance:
        try:
            document_id = await upload(instance.admin, "long.pdf", scan(*["a"] * 10))
            for _ in range(3):
                await gate.let_one()
            await eventually(lambda: is_at(instance.admin, document_id, 3))
        finally:
            asyncio.get_running_loop().call_later(0.5, gate.open)  # Once the analyst is draining.
    assert 3 <= gate.pages_read() < 10

    async with instances.embedded(variables) as instance:
        document = await instance.admin.json(f"/documents/{document_id}", wait=90)
        assert await instance.database.rows("SELECT FROM recognised_pages") == []
    assert (document["ocr_pages"], gate.pages_read()) == (list(range(1, 11)), 10)


async def test_the_scans_of_a_library_are_read_too(api, gate):
    gate.open()
    library_id = await libraries.filled(api, {"pv.pdf": scan("a"), "note.txt": "Le loyer"})
    assert await libraries.found(api, library_id, "quorum") == ["pv.pdf"]
