"""What the commands that start a run have in common."""

import sys
from collections.abc import Sequence
from pathlib import Path
from uuid import UUID

import typer
from pydantic import ValidationError

from conclave.client import Client, Run, RunOptions
from conclave.errors import ApiError, ConclaveError
from conclave.terminal import tell
from conclave_gateway.field_errors import fault_of
from conclave_shared.runs.request import MAX_QUESTION_CHARACTERS, RunRequest

MAX_STDIN_BYTES = 4 * MAX_QUESTION_CHARACTERS


def checked_question(question: str | None, options: RunOptions) -> str:
    """Refuse now what the instance would refuse, rather than after starting it. `-` is stdin."""
    question = _read_stdin() if question == "-" else question
    fields = {name: value for name, value in {"question": question, **options}.items() if value is not None}
    try:
        return RunRequest.model_validate(fields).question
    except ValidationError as error:
        fault = fault_of(error.errors()[0], "en", plain=True).error
        raise typer.BadParameter(fault.message, param_hint=fault.field.partition(".")[0]) from None


def upload(client: Client, file: Path) -> UUID:
    tell(f"· Sending {file.name}", "dim")
    document = client.upload(file)
    if document.unread_pages:
        tell(f"  Pages that could not be read: {', '.join(map(str, document.unread_pages))}", "yellow")
    return document.id


def library_ids(client: Client, names: Sequence[str] | None) -> list[UUID]:
    return [client.libraries.find(name).id for name in names or ()]


def earlier_material(
    client: Client, conversation_id: UUID, files: Sequence[Path]
) -> tuple[list[UUID], list[UUID]]:
    """The documents and libraries of a conversation's last run, as the app keeps them. Says which.

    A document is not kept if one of `files` has its name: that file takes its place.
    """
    conversation = client.request("GET", f"/api/v1/conversations/{conversation_id}", params={"limit": 1})
    last = Run.model_validate(conversation.json()["runs"][-1])
    documents = []
    for document in last.documents:
        if document.id not in last.request.document_ids or document.name in (file.name for file in files):
            continue
        try:
            client.request("GET", f"/api/v1/documents/{document.id}")
        except ApiError as error:
            tell(f"· Leaving out {document.name}: {error}", "yellow")
        else:
            tell(f"· Keeping {document.name}", "dim")
            documents.append(document.id)
    named = last.request.library_ids
    libraries = [each for each in (client.libraries.all() if named else ()) if each.id in named]
    for library in libraries:
        tell(f"· Keeping the library {library.name}", "dim")
    if len(libraries) < len(set(named)):
        tell("· Leaving out a library that was deleted, or is no longer shared with you", "yellow")
    return documents, [library.id for library in libraries]


def resumed(client: Client, run_id: UUID, *, complete: bool = False) -> Run:
    """A partial run has its answer, so it spends more only if `complete` asks for that."""
    run = client.get(run_id)
    return client.resume(run_id) if complete or run.status in ("failed", "interrupted") else run


def require_success(run: Run, command: str) -> None:
    if run.status in ("failed", "interrupted"):
        cause = run.failure.message if run.failure else "The run was stopped."
        raise ConclaveError(f"{cause}\nGo on with: conclave {command} --resume {run.id}")


def _read_stdin() -> str:
    content = sys.stdin.buffer.read(MAX_STDIN_BYTES + 1)
    if len(content) > MAX_STDIN_BYTES:
        raise typer.BadParameter(f"a question has at most {MAX_QUESTION_CHARACTERS} characters. Use --file.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise typer.BadParameter("stdin is not UTF-8 text. Use --file for a document.") from error
