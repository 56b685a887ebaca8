"""Documents that an assistant sends within a call, since it has no other way to upload."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from io import BytesIO
from typing import Self
from uuid import UUID

from pydantic import Base64Bytes, model_validator
from starlette.datastructures import UploadFile

from conclave_gateway.documents import store
from conclave_gateway.documents.upload import tidy_name
from conclave_gateway.problems import Refusal
from conclave_shared.documents.files import TEXT_EXTENSIONS, extension_of
from conclave_shared.stages.runtime import Runtime
from conclave_shared.values import Submitted, storable


class Attachment(Submitted):
    """A document: its `text`, with a form feed between pages, or else the whole file in `base64`."""

    name: str
    text: str | None = None
    base64: Base64Bytes | None = None

    @model_validator(mode="after")
    def _has_one_content(self) -> Self:
        if (self.text is None) == (self.base64 is None):
            raise ValueError("a document needs either text or base64")
        return self

    @property
    def file_name(self) -> str:
        """The text of `lease.pdf` is no PDF."""
        name = tidy_name(self.name)
        return (
            name if self.text is None or extension_of(name) in TEXT_EXTENSIONS else tidy_name(f"{name}.txt")
        )

    @property
    def content(self) -> bytes:
        return self.base64 or storable(self.text or "").encode()


@asynccontextmanager
async def stored(
    runtime: Runtime, account_id: UUID, attachments: Sequence[Attachment]
) -> AsyncIterator[list[UUID]]:
    """They are deleted again if the call is refused, since the assistant never learns their ids."""
    ids: list[UUID] = []
    try:
        for attachment in attachments:
            file = UploadFile(BytesIO(content := attachment.content), size=len(content))
            ids.append(await store.create(runtime, account_id, attachment.file_name, file))
        yield ids
    except Refusal:
        for document_id in ids:
            await store.delete(runtime, account_id, document_id)
        raise
