from fastapi import APIRouter, Request, Response

from conclave_gateway.accounts.access import Admin
from conclave_gateway.administration.editing import editing
from conclave_gateway.computing import Compute
from conclave_gateway.context import Context
from conclave_gateway.documents.upload import BODY_SCHEMA, received_file, tidy_name
from conclave_gateway.downloads import disposition
from conclave_gateway.note_template.filling import on_template, trial_note
from conclave_gateway.note_template.notices import TEMPLATE_TOO_LARGE
from conclave_gateway.note_template.store import NoteTemplate, read_template, save_template, template_file
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.documents.templates import MAX_TEMPLATE_MEGABYTES
from conclave_shared.values import Frozen

router = APIRouter(prefix="/api/v1/admin/template", tags=["administration"])


class TemplateSetting(Frozen):
    template: NoteTemplate | None


@router.get("")
async def read_template_setting(gateway: Context, _: Admin) -> TemplateSetting:
    return TemplateSetting(template=await read_template(gateway.database))


@router.post("", openapi_extra=BODY_SCHEMA)
async def upload_template(
    gateway: Context, admin: Admin, compute: Compute, request: Request
) -> TemplateSetting:
    """A DOCX or DOTX, which is tried on a note first. If it is refused, the earlier one stays."""
    async with received_file(request) as file:
        if (file.size or 0) > MAX_TEMPLATE_MEGABYTES * 2**20:
            raise Refusal(413, TEMPLATE_TOO_LARGE(megabytes=MAX_TEMPLATE_MEGABYTES), field="file")
        name, data = tidy_name(file.filename), await file.read()
    await on_template(gateway, admin.id, data, await compute(trial_note), "")
    async with editing(gateway.database, admin.id) as edit:
        await save_template(edit, name, data)
        return TemplateSetting(template=await read_template(edit.transaction))


@router.get("/file", response_class=Response)
async def download_template(gateway: Context, _: Admin) -> Response:
    template, data = await read_template(gateway.database), await template_file(gateway.database)
    if template is None or data is None:
        raise not_found()
    return Response(data, media_type="application/octet-stream", headers=disposition(template.name))


@router.delete("", status_code=204)
async def remove_template(gateway: Context, admin: Admin) -> None:
    async with editing(gateway.database, admin.id) as edit:
        await save_template(edit, "", None)
