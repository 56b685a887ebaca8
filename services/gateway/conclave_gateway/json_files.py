"""JSON files that people edit and pass around: packs, pipelines, configurations."""

import json
from collections import Counter
from typing import TypeVar

from fastapi import UploadFile
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from conclave_gateway import notices
from conclave_gateway.problems import Refusal
from conclave_shared.text.decoding import decode
from conclave_shared.values.diagnostics import Diagnostic

Model = TypeVar("Model", bound=BaseModel)


async def read_upload(file: UploadFile, model: type[Model], max_bytes: int, too_large: Diagnostic) -> Model:
    """Faults in the file's fields are reported like those of a request's body."""
    content = await file.read(max_bytes + 1)
    if len(content) > max_bytes:
        raise Refusal(413, too_large, field="file")
    try:
        return model.model_validate(read_json(content))
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def read_json(content: bytes) -> object:
    """Takes what editors save. Raises Refusal."""
    try:
        return json.loads(decode(content), object_pairs_hook=_without_repeats, strict=False)
    except (ValueError, RecursionError) as error:
        raise Refusal(422, _fault(error), field="file") from None


def _fault(error: Exception) -> Diagnostic:
    """Names the slips of someone who edits JSON by hand."""
    if not isinstance(error, json.JSONDecodeError):
        return notices.NOT_JSON(line=1, column=1)
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if (before.endswith(",") and rest.startswith(("}", "]", ","))) or "trailing comma" in error.msg:
        comma = error.doc.rindex(",", 0, error.pos + 1)
        return notices.JSON_EXTRA_COMMA(line=error.doc.count("\n", 0, comma) + 1)
    if rest.startswith(("//", "/*", "#")):
        return notices.JSON_COMMENT(line=error.lineno)
    if rest.startswith(tuple("'‘’“”«»")):
        return notices.JSON_QUOTES(line=error.lineno)
    if "',' delimiter" in error.msg and rest.startswith(('"', "{", "[")):
        return notices.JSON_MISSING_COMMA(line=before.count("\n") + 1)
    return notices.NOT_JSON(line=error.lineno, column=error.colno)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for name, count in Counter(name for name, _ in pairs).items():
        if count > 1:
            raise Refusal(422, notices.REPEATED_FIELD(field=name), field="file")
    return dict(pairs)
