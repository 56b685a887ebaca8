import asyncio
import json
import os
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from conclave import ApiError, Client, ConclaveError, Run, Tokens, Unreachable
from conclave.instance.home import Home, Instance
from tests.fakes.provider import PLAIN_ANSWER, Held


@pytest.fixture
def client(api):
    with Client(api.url, api.key) as client:
        yield client


@contextmanager
def scripted_server(*replies):
    """Answers each GET with the next (status, body). Yields its URL and the headers that it received."""
    seen, script = [], iter(replies)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(self.headers)
            status, body = next(script)
            self.wfile.write(f"HTTP/1.0 {status} Scripted\r\n\r\n{body}".encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", seen
        finally:
            server.shutdown()


async def test_ask_returns_the_ended_run(client):
    run = await asyncio.to_thread(client.ask, "Why?", mode="verified", criteria=None)
    assert (run.status, run.answer) == ("completed", PLAIN_ANSWER)
    assert run.control_index.score > 0
    assert run.cost_usd > 0


async def test_a_run_can_be_followed_awaited_stopped_resumed_and_deleted(client, provider):
    provider.script("text", held := Held())

    def use():
        run = client.start("Why?", mode="verified", idempotency_key="once")
        assert client.start("Why?", mode="verified", idempotency_key="once").id == run.id
        tokens = next(event for event in client.events(run.id) if isinstance(event, Tokens))
        assert PLAIN_ANSWER.startswith(tokens.text)
        assert client.wait(run.id, timeout_seconds=0.05).status == "running"
        assert client.stop(run.id).status == "interrupted"
        held.release()
        assert client.wait(client.resume(run.id).id).answer == PLAIN_ANSWER
        client.delete(run.id)
        with pytest.raises(ApiError) as gone:
            client.wait(run.id)
        assert gone.value.status == 404

    await asyncio.to_thread(use)


async def test_a_refusal_carries_its_status_and_names_the_field(client):
    with pytest.raises(ApiError, match="question") as refusal:
        await asyncio.to_thread(client.start, "")
    assert refusal.value.status == 422


async def test_a_broken_stream_is_taken_up_where_it_stopped(api):
    ended = await api.ask(mode="quick")
    running = ended | {"status": "running", "question": "Line\u2028separator"}
    first = (
        f": ping\n\nid: a1\r\nevent: run\r\ndata: {json.dumps(running, ensure_ascii=False)}\r\n\r\nid: a2\n"
    )
    last = f"id: a3\nevent: end\ndata: {json.dumps(ended)}\n\n"
    with (
        scripted_server((200, first), (503, "Restarting"), (200, last)) as (url, seen),
        Client(url, "k") as c,
    ):
        events = await asyncio.to_thread(list, c.events(ended["id"]))
    assert events == [Run.model_validate(running), Run.model_validate(ended)]
    assert [headers["Last-Event-ID"] for headers in seen] == [None, "a1", "a1"]


@pytest.mark.parametrize("reply", [(200, "<html>Welcome</html>"), (404, "<html>Not found</html>")])
def test_a_server_that_is_not_conclave_is_reported(reply):
    reported = pytest.raises(ConclaveError, match="Check CONCLAVE_URL")
    with scripted_server(reply) as (url, _), Client(url, "key") as client, reported:
        client.get("any")


def test_a_silent_address_is_named_without_its_password():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        with Client(f"http://me:secret@{address}", "key") as client, pytest.raises(Unreachable) as error:
            client.start("Why?")
    assert address in str(error.value)
    assert "secret" not in str(error.value)


def test_the_local_instance_is_found_and_its_key_goes_nowhere_else(tmp_path, monkeypatch):
    monkeypatch.setenv("CONCLAVE_HOME", str(tmp_path))
    for name in ("CONCLAVE_URL", "CONCLAVE_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    with scripted_server((200, "")) as (local, at_local), scripted_server((200, "")) as (other, at_other):
        Home().publish(Instance(local, False, "local-key", "", had_models=True, pid=os.getpid()))
        for url in (None, other):
            with Client(url) as client:
                client.request("GET", "/readyz")
    assert (at_local[0]["Authorization"], at_other[0]["Authorization"]) == ("Bearer local-key", None)
