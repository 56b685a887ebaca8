"""The client's verbs."""

import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self, Unpack
from urllib.parse import quote

import httpx
from pydantic_core import to_jsonable_python

from conclave.client.libraries import Libraries
from conclave.client.options import Id, RunOptions
from conclave.client.transport import Patience, checked, open_http, parsed, reaching, server_events
from conclave.errors import ConclaveError, Unreachable
from conclave.instance.home import Home
from conclave_gateway.documents.schemas import Document
from conclave_gateway.runs.schemas import Run, Tokens
from conclave_shared.documents.files import MAX_FILE_BYTES, MAX_FILE_MEGABYTES

LONG_POLL_SECONDS = 25
_EVENT_SHAPES: dict[bytes, type[Run | Tokens]] = {b"run": Run, b"end": Run, b"tokens": Tokens}


class Client:
    """Talks to `url`, else to CONCLAVE_URL, else to the instance that runs on this machine.

    Every failure is a `ConclaveError`. A run that fails is no exception: read its `status`.
    """

    def __init__(self, url: str | None = None, api_key: str | None = None) -> None:
        url, api_key = url or os.environ.get("CONCLAVE_URL"), api_key or os.environ.get("CONCLAVE_API_KEY")
        if not (url and api_key) and (local := Home().running_instance()):
            url = url or local.url
            api_key = api_key or (local.api_key if url.rstrip("/") == local.url else None)
        if not url:
            raise Unreachable("No Conclave is running here. Start `conclave up`, or set CONCLAVE_URL.")
        self.api_key = (api_key or "").strip()
        self._http = open_http(url, self.api_key)
        self.url = str(self._http.base_url.copy_with(userinfo=b"")).rstrip("/")
        self.libraries = Libraries(self.request)

    def ask(self, question: str, **options: Unpack[RunOptions]) -> Run:
        """Start a run and return it once it has ended."""
        return self.wait(self.start(question, **options).id)

    def check(self, text: str | Path, **options: Unpack[RunOptions]) -> Run:
        """Check a text, or the file at a `Path`, and return the run once it has ended."""
        options["mode"] = "check"
        if isinstance(text, Path):
            options["draft_document_id"] = self.upload(text).id
        else:
            options["draft"] = text
        return self.ask("", **options)

    def start(
        self, question: str, *, idempotency_key: str | None = None, **options: Unpack[RunOptions]
    ) -> Run:
        body = {"question": question} | {name: value for name, value in options.items() if value is not None}
        headers = {"Content-Type": "application/json"}
        if idempotency_key:
            headers["Idempotency-Key"] = idempotency_key
        content = json.dumps(body, default=to_jsonable_python)
        return self._run("POST", "/api/v1/runs", content=content, headers=headers)

    def get(self, run_id: Id) -> Run:
        return self._run("GET", _run_path(run_id))

    def wait(self, run_id: Id, timeout_seconds: float = float("inf")) -> Run:
        """Return the run once it has ended, or still `running` when the time is up."""
        deadline, patience = time.monotonic() + timeout_seconds, Patience()
        while True:
            with patience.attempt():
                seconds = max(0, min(LONG_POLL_SECONDS, deadline - time.monotonic()))
                run = self._run("GET", _run_path(run_id), params={"wait": f"{seconds:.3f}"})
                if run.status != "running" or time.monotonic() >= deadline:
                    return run

    def events(self, run_id: Id) -> Iterator[Run | Tokens]:
        """The run at each change and the draft's tokens; last, the ended run. Reconnects by itself."""
        headers: dict[str, str] = {}
        patience, path = Patience(), f"{_run_path(run_id)}/events"
        while True:
            with patience.attempt(), reaching(self.url), self._http.stream("GET", path, headers=headers) as r:
                for event in server_events(checked(r)):
                    patience.reset()
                    if shape := _EVENT_SHAPES.get(event.get("event", b"")):
                        headers["Last-Event-ID"] = event["id"].decode()
                        yield parsed(shape, event["data"])
                    if event.get("event") == b"end":
                        return
                raise Unreachable(f"Conclave at {self.url} closed the run's stream early.")

    def stop(self, run_id: Id) -> Run:
        return self._run("POST", f"{_run_path(run_id)}/stop")

    def resume(self, run_id: Id) -> Run:
        return self._run("POST", f"{_run_path(run_id)}/resume")

    def delete(self, run_id: Id, *, with_documents: bool = False) -> None:
        """`with_documents` also deletes the attached documents that no other run names."""
        self.request("DELETE", _run_path(run_id), params={"with_documents": with_documents})

    def upload(self, path: Path | str) -> Document:
        """Return the document once it has been read. Raises `ConclaveError` if it is refused."""
        path = Path(path)
        name = os.fsencode(path.name).decode(errors="replace")
        created = self.request("POST", "/api/v1/documents", files={"file": (name, _read(path))})
        document, patience = parsed(Document, created.content), Patience()
        while document.status == "processing":
            with patience.attempt():
                address = f"/api/v1/documents/{document.id}?wait={LONG_POLL_SECONDS}"
                document = parsed(Document, self.request("GET", address).content)
        if document.status == "refused":
            raise ConclaveError(f"{name} was refused: {document.reason}")
        return document

    def request(self, method: str, path: str, **arguments: Any) -> httpx.Response:
        """Any other route, with httpx's arguments. Raises `ApiError` unless it succeeds."""
        with reaching(self.url):
            return checked(self._http.request(method, path, **arguments))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _run(self, method: str, path: str, **arguments: Any) -> Run:
        return parsed(Run, self.request(method, path, **arguments).content)


def _run_path(run_id: Id) -> str:
    return f"/api/v1/runs/{quote(str(run_id), safe='')}"


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ConclaveError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > MAX_FILE_BYTES:
        raise ConclaveError(f"{path} is larger than {MAX_FILE_MEGABYTES} MB.")
    return content
