"""Every error leaves as `application/problem+json`, worded in the request's language."""

import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from psycopg import OperationalError
from starlette.exceptions import HTTPException

from conclave_gateway import notices
from conclave_gateway.field_errors import FieldError, fault_of
from conclave_gateway.remedies import with_remedy
from conclave_shared.store.disk import disk_is_full
from conclave_shared.values import Frozen, Language
from conclave_shared.values.diagnostics import Diagnostic

MAX_FIELD_ERRORS = 20
CSRF_HEADER = "X-Conclave-CSRF"
"""The web app sends it with every request."""

log = logging.getLogger(__name__)


class Problem(Frozen):
    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str
    errors: tuple[FieldError, ...] = ()


class Refusal(Exception):
    """A request that cannot be served, and why."""

    def __init__(
        self,
        status: int,
        cause: Diagnostic,
        *,
        field: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(cause.message)
        self.status = status
        self.cause = cause
        self.field = field
        self.headers = headers

    def __reduce__(self) -> tuple[object, ...]:
        """Lets a child process raise one."""
        return Refusal, (self.status, self.cause), vars(self)

    def problem(self, language: Language) -> Problem:
        errors = [FieldError(field=self.field, message=self.cause.text(language))] if self.field else []
        return _problem(self.status, self.cause, language, errors)


def not_found(field: str | None = None) -> Refusal:
    """Also for what belongs to someone else, so that its existence is not given away."""
    return Refusal(404, notices.UNKNOWN_ID(field=field) if field else notices.NOT_FOUND(), field=field)


def invalid(errors: Sequence[Mapping[str, Any]], language: Language, *, from_app: bool = False) -> Problem:
    """From Pydantic's errors. It names fields and never repeats a value, which may be a secret."""
    plain = from_app or language == "fr"
    faults = [fault_of(error, language, plain=plain) for error in errors[:MAX_FIELD_ERRORS]]
    detail = (" " if plain else "; ").join(fault.sentence for fault in faults)
    return _problem(422, notices.INVALID_REQUEST(faults=detail), language, [fault.error for fault in faults])


def language_of(request: Request) -> Language:
    return "fr" if request.headers.get("accept-language", "").lower().startswith("fr") else "en"


def answer_errors(app: FastAPI) -> None:
    for kind in (Refusal, RequestValidationError, HTTPException, OperationalError, Exception):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        from_app = CSRF_HEADER in request.headers
        problem, headers = invalid(error.errors(), language_of(request), from_app=from_app), None
    else:
        refusal = _as_refusal(error)
        if getattr(request.state, "is_admin", False):
            refusal.cause = with_remedy(refusal.cause)
        problem, headers = refusal.problem(language_of(request)), refusal.headers
    body = problem.model_dump()
    if request.url.path.startswith("/v1/"):  # Where OpenAI's clients look.
        body["error"] = {"message": problem.detail, "type": "invalid_request_error", "code": problem.code}
    return JSONResponse(body, problem.status, headers, "application/problem+json")


def _as_refusal(error: BaseException) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error.__cause__, Refusal):  # FastAPI wraps what is raised while it reads a body.
        return error.__cause__
    if isinstance(error, HTTPException):
        cause = notices.NOT_FOUND() if error.status_code == 404 else notices.REFUSED(reason=error.detail)
        return Refusal(error.status_code, cause, headers=error.headers)
    if isinstance(error, OperationalError | OSError) and disk_is_full(error):
        log.error("The disk is full: %s", error)
        return Refusal(507, notices.DISK_FULL())
    if isinstance(error, OperationalError):
        log.warning("The database is unavailable: %s", error)
        return Refusal(503, notices.DATABASE_UNAVAILABLE(), headers={"Retry-After": "2"})
    return Refusal(500, notices.GATEWAY_ERROR())


def _problem(status: int, cause: Diagnostic, language: Language, errors: Sequence[FieldError]) -> Problem:
    title = HTTPStatus(status).phrase
    return Problem(
        title=title, status=status, code=cause.code, detail=cause.text(language), errors=tuple(errors)
    )
