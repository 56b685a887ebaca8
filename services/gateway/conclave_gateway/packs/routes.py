from fastapi import APIRouter, Response, UploadFile

from conclave_gateway.accounts.access import Admin, Member
from conclave_gateway.administration.editing import editing
from conclave_gateway.context import Context
from conclave_gateway.downloads import disposition
from conclave_gateway.packs import files, store
from conclave_gateway.packs.notices import ID_IS_FIXED
from conclave_gateway.problems import Refusal
from conclave_gateway.versions import ReadVersion, SavedVersion
from conclave_shared.runs.packs import Pack, PackId

router = APIRouter(prefix="/api/v1", tags=["packs"])


@router.get("/packs")
async def list_packs(gateway: Context, _: Member) -> list[Pack]:
    """Généraliste first, then by name."""
    return await store.all_packs(gateway.database)


@router.get("/packs/{pack_id}")
async def read_pack(gateway: Context, _: Member, pack_id: PackId, version: ReadVersion) -> Pack:
    return version.shown(await store.one_pack(gateway.database, pack_id))


@router.post("/admin/packs", status_code=201)
async def create_pack(gateway: Context, admin: Admin, pack: Pack) -> Pack:
    async with editing(gateway.database, admin.id) as edit:
        await store.add(edit, pack)
    return pack


@router.put("/admin/packs/{pack_id}")
async def update_pack(
    gateway: Context, admin: Admin, pack_id: PackId, pack: Pack, version: SavedVersion
) -> Pack:
    if pack.id != pack_id:
        raise Refusal(422, ID_IS_FIXED(pack=pack_id), field="id")
    async with editing(gateway.database, admin.id) as edit:
        version.check(await store.one_pack(edit.transaction, pack_id))
        await store.add(edit, pack, replace=True)
    return version.shown(pack)


@router.delete("/admin/packs/{pack_id}", status_code=204)
async def delete_pack(gateway: Context, admin: Admin, pack_id: PackId) -> None:
    """Accounts that had it as their default go back to Généraliste."""
    async with editing(gateway.database, admin.id) as edit:
        await store.remove(edit, pack_id)


@router.post("/admin/packs/import", status_code=201)
async def import_pack(gateway: Context, admin: Admin, file: UploadFile, replace: bool = False) -> Pack:
    """A pack with the same id is overwritten only with `replace`."""
    pack = await files.read_pack(file)
    async with editing(gateway.database, admin.id) as edit:
        await store.add(edit, pack, replace=replace)
    return pack


@router.get("/admin/packs/{pack_id}/export", responses={200: {"model": Pack}})
async def export_pack(gateway: Context, _: Admin, pack_id: PackId) -> Response:
    pack = await store.one_pack(gateway.database, pack_id)
    headers = disposition(f"{pack.id}.conclave-pack.json")
    return Response(files.write_pack(pack), media_type="application/json", headers=headers)
