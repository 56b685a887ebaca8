"""A file as an HTTP response."""

from datetime import UTC
from typing import Literal

from fastapi import Response

from conclave_gateway.exports.html import POLICY
from conclave_gateway.runs.schemas import Run

FileFormat = Literal["md", "html", "docx"]

MEDIA_TYPES: dict[FileFormat, str] = {
    "md": "text/markdown",
    "html": "text/html",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}


def download(content: str | bytes, stem: str, run: Run, extension: FileFormat) -> Response:
    """The name carries the time at which the run began, in UTC, and no outside text."""
    name = f"{stem}-{run.created_at.astimezone(UTC):%Y%m%d-%H%M%S}.{extension}"
    headers = {
        "Content-Disposition": f'attachment; filename="{name}"',
        "Content-Security-Policy": POLICY,
        "X-Content-Type-Options": "nosniff",
    }
    return Response(content, media_type=MEDIA_TYPES[extension], headers=headers)
