"""What a careless account does. Each prepares, then returns the act, which ends when its load does."""

import asyncio
import io
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

import httpx
from pypdf import PdfWriter

from benchmarks.quiet_user.provider import LONG_QUESTION
from tests.support.api import Api, ok
from tests.support.documents import FILLER, long_lease, settled, text_file, upload
from tests.support.files import saved, scanned_page
from tests.support.instances import ADMIN_KEY

Act = Callable[[], Awaitable[object]]

PATIENCE_SECONDS = 1_800


async def crowd(api: Api) -> Act:
    """300 runs at once, for a provider that serves 50."""

    async def act() -> None:
        for run_id in await asyncio.gather(*(api.start(f"Why {n}?", mode="quick") for n in range(300))):
            assert (await api.finished(run_id, PATIENCE_SECONDS))["status"] == "completed"

    return act


async def exports(api: Api) -> Act:
    """Six requests for the DOCX of 4,000 bullets, hung up after 2 s."""
    run = await api.ask(LONG_QUESTION, mode="quick")

    async def hang_up() -> None:
        with suppress(httpx.TimeoutException):
            await api.get(f"/runs/{run['id']}/export", params={"format": "docx"}, timeout=2)

    return lambda: asyncio.gather(*(hang_up() for _ in range(6)))


async def scans(api: Api) -> Act:
    """Three scans of 500 pages, for their first 20 s."""
    writer, page = PdfWriter(), scanned_page("Le loyer est payable d'avance.")
    for _ in range(500):
        writer.add_page(page)
    scan = saved(writer)

    async def act() -> None:
        await asyncio.gather(*(upload(api, f"{n}.pdf", scan) for n in range(3)))
        await asyncio.sleep(20)

    return act


async def budget(api: Api) -> Act:
    """100 questions at once against a daily budget of six calls."""
    path = f"/admin/accounts/{(await api.json('/me'))['id']}/limits"
    ok(await api.put(path, json={"daily_usd": "0.006"}, headers={"Authorization": f"Bearer {ADMIN_KEY}"}))

    async def ask() -> None:
        if (sent := await api.post("/runs", json={"question": "Why?", "mode": "quick"})).is_success:
            await api.finished(sent.json()["id"], PATIENCE_SECONDS)

    return lambda: asyncio.gather(*(ask() for _ in range(100)))


async def agents(api: Api) -> Act:
    """An annotation of 200 pages by 12 agents."""
    document = await settled(api, "bail.txt", text_file(long_lease(200, 1)))
    team = [{"name": f"Agent {n}", "instructions": "Relevez les risques."} for n in range(12)]
    given = {"pipeline": {"name": "Douze", "agents": team}, "document_ids": [document["id"]]}

    async def act() -> None:
        await api.finished(await api.start("Quels risques ?", mode="annotation", **given), PATIENCE_SECONDS)

    return act


async def fields(api: Api) -> Act:
    """Bodies of 600,000 unknown fields, and of as many as may be parsed, signed out and signed in."""
    bodies = [json.dumps({f"f{n}": 0 for n in range(count)}).encode() for count in (600_000, 49_000, 5_000)]

    async def send(path: str, body: bytes) -> None:
        request = api.build_request("POST", path, content=body, headers={"Content-Type": "application/json"})
        if path.startswith("/auth"):
            del request.headers["Authorization"]
        assert (await api.send(request)).is_client_error

    return lambda: asyncio.gather(
        *(send(path, body) for path in ("/auth/sign-in", "/runs") for body in bodies)
    )


async def uploads(api: Api) -> Act:
    """40 uploads of 49 MB at once."""
    content = bytes(49_000_000)

    async def send(number: int) -> None:
        file = {"file": (f"{number}.pdf", io.BytesIO(content))}
        sent = ok(await api.post("/documents", files=file))
        await api.json(f"/documents/{sent['id']}", wait=PATIENCE_SECONDS)

    return lambda: asyncio.gather(*map(send, range(40)))


async def documents(api: Api) -> Act:
    """50 documents of 4.8 MB, and a run on all of them, which is refused as too large."""
    content = (FILLER * (4_800_000 // len(FILLER.encode()))).encode()

    async def act() -> None:
        document_ids = [await upload(api, f"{n}.txt", content) for n in range(50)]
        sent = await api.post(
            "/runs", json={"question": "Loyer ?", "mode": "quick", "document_ids": document_ids}
        )
        assert sent.json()["code"] == "documents_too_large_together"
        for document_id in document_ids:
            await api.json(f"/documents/{document_id}", wait=PATIENCE_SECONDS)

    return act


async def checks(api: Api) -> Act:
    """Six citation checks of 500,000 characters."""
    sentence = "Le loyer augmente de 3 % chaque année [S1]. "
    source = {"title": "Bail", "url": "https://bail.example/", "text": FILLER * 5_000}
    asked = {"text": sentence * (200_000 // len(sentence)) + FILLER * 3_500, "sources": [source]}

    async def check() -> None:
        ok(await api.post("/citations/check", json=asked))

    return lambda: asyncio.gather(*(check() for _ in range(6)))


ABUSES = {
    abuse.__name__: abuse
    for abuse in (crowd, exports, scans, budget, agents, fields, uploads, documents, checks)
}
