"""Reads a file of labelled claims, or refuses it with its line or field."""

import io
import json
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, ValidationError

from conclave_shared.calibration import notices
from conclave_shared.calibration.claims import MAX_CLAIMS, ClaimSource, LabelledClaim, count_claims
from conclave_shared.calibration.reading import CaseError, CaseFieldError, plain_yaml, worded
from conclave_shared.text.decoding import decode
from conclave_shared.values import Submitted
from conclave_shared.values.diagnostics import Diagnostic

MAX_FILE_BYTES = 2_000_000

_SOURCE_FIELDS = {"title": "source_title", "text": "source_text"}


class _Grouped(Submitted):
    sources: Annotated[tuple[ClaimSource, ...], Field(min_length=1, max_length=MAX_CLAIMS)]


def read_claims(file: str, content: bytes) -> tuple[ClaimSource, ...]:
    """JSON lines if the name ends in `.jsonl`, else YAML. Raises CaseError."""
    if len(content) > MAX_FILE_BYTES:
        raise _refused(file, notices.CLAIMS_TOO_LARGE(limit=MAX_FILE_BYTES // 10**6))
    sources = _from_lines(file, content) if file.lower().endswith(".jsonl") else _from_yaml(file, content)
    if not sources:
        raise _refused(file, notices.NOT_CLAIMS())
    if count_claims(sources) > MAX_CLAIMS:
        raise _refused(file, notices.TOO_MANY_CLAIMS(limit=MAX_CLAIMS))
    return sources


def _from_yaml(file: str, content: bytes) -> tuple[ClaimSource, ...]:
    fields = plain_yaml(file, content)
    if not isinstance(fields, dict) or "sources" not in fields:
        return ()
    try:
        return _Grouped.model_validate(fields).sources
    except ValidationError as error:
        first = error.errors()[0]
        raise CaseFieldError(file, first["loc"], worded(first)) from None


def _from_lines(file: str, content: bytes) -> tuple[ClaimSource, ...]:
    claims: dict[tuple[str, str], list[LabelledClaim]] = {}
    for source in _rows(file, content):
        claims.setdefault((source.title, source.text), []).extend(source.claims)
    return tuple(
        ClaimSource.model_construct(title=title, text=text, claims=tuple(own))
        for (title, text), own in claims.items()
    )


def _rows(file: str, content: bytes) -> Iterator[ClaimSource]:
    """Other fields of a row, such as its id, are ignored."""
    for number, line in enumerate(io.StringIO(decode(content), newline=None), 1):
        if not line.strip():
            continue
        try:
            row = {name: value for name, value in json.loads(line).items() if value is not None}
        except (ValueError, AttributeError, RecursionError):
            raise _refused(file, notices.NOT_A_ROW(line=number)) from None
        claim = {name: row[name] for name in LabelledClaim.model_fields if name in row}
        source = {name: row[column] for name, column in _SOURCE_FIELDS.items() if column in row}
        try:
            yield ClaimSource.model_validate(source | {"claims": [claim]})
        except ValidationError as error:
            first = error.errors()[0]
            name = str(first["loc"][-1])
            field = _SOURCE_FIELDS.get(name, name)
            raise CaseError(
                notices.BAD_ROW(file=file, line=number, field=field, fault=worded(first))
            ) from None


def _refused(file: str, fault: Diagnostic) -> CaseError:
    return CaseError(notices.BAD_FILE(file=file, fault=fault))
