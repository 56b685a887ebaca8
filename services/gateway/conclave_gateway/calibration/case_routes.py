from pathlib import PurePath
from uuid import UUID

from fastapi import APIRouter, UploadFile
from starlette.concurrency import run_in_threadpool

from conclave_gateway.accounts.access import Admin
from conclave_gateway.calibration.case_store import add_case, cases_in_force, retire_case
from conclave_gateway.calibration.schemas import MAX_NAME_CHARACTERS, CaseSubmission, StoredCase
from conclave_gateway.context import Context
from conclave_gateway.problems import Refusal
from conclave_shared.calibration.reading import (
    MAX_FILE_BYTES,
    CaseError,
    CaseFieldError,
    check_case,
    read_case,
)
from conclave_shared.values import shorten

router = APIRouter(prefix="/cases")


@router.get("")
async def list_cases(gateway: Context, _: Admin) -> list[StoredCase]:
    return await cases_in_force(gateway.database)


@router.post("", status_code=201)
async def create_case(gateway: Context, _: Admin, given: CaseSubmission) -> StoredCase:
    await _check(given)
    async with gateway.database.transaction() as transaction:
        return await add_case(transaction, given.name, given.case)


@router.post("/import", status_code=201)
async def import_case(gateway: Context, _: Admin, file: UploadFile) -> StoredCase:
    """One case in YAML, named after its file."""
    path = PurePath(file.filename or "case.yaml")
    try:
        case = await run_in_threadpool(read_case, path.name, await file.read(MAX_FILE_BYTES + 1))
    except CaseError as error:
        raise Refusal(422, error.cause, field=error.cause.params.get("field")) from None
    async with gateway.database.transaction() as transaction:
        return await add_case(transaction, shorten(path.stem.strip() or "case", MAX_NAME_CHARACTERS), case)


@router.put("/{id}")
async def replace_case(gateway: Context, _: Admin, id: UUID, given: CaseSubmission) -> StoredCase:
    await _check(given)
    async with gateway.database.transaction() as transaction:
        await retire_case(transaction, id)
        return await add_case(transaction, given.name, given.case)


@router.delete("/{id}", status_code=204)
async def delete_case(gateway: Context, _: Admin, id: UUID) -> None:
    """Past campaigns keep the case and its results."""
    await retire_case(gateway.database, id)


async def _check(given: CaseSubmission) -> None:
    """Names the field by its path in the request, as any other invalid request does."""
    try:
        await run_in_threadpool(check_case, given.name, given.case)
    except CaseFieldError as error:
        raise Refusal(422, error.fault, field=".".join(map(str, ("case", *error.path)))) from None
