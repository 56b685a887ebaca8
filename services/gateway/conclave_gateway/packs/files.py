"""A pack as a JSON file."""

from fastapi import UploadFile

from conclave_gateway.json_files import read_upload
from conclave_gateway.packs.notices import FILE_TOO_LARGE
from conclave_shared.runs.packs import Pack

MAX_FILE_BYTES = 2_000_000


def write_pack(pack: Pack) -> str:
    return pack.model_dump_json(indent=2) + "\n"


async def read_pack(file: UploadFile) -> Pack:
    too_large = FILE_TOO_LARGE(megabytes=MAX_FILE_BYTES // 1_000_000)
    return await read_upload(file, Pack, MAX_FILE_BYTES, too_large)
