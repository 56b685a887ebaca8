"""The domain packs that come with Conclave."""

from pathlib import Path

from conclave_shared.runs.packs import Pack
from conclave_shared.store.database import Session, jsonb

_FIRST_TIME = "INSERT INTO bundled_packs VALUES (%(id)s) ON CONFLICT DO NOTHING"
_INSTALL = "INSERT INTO packs VALUES (%(id)s, %(body)s) ON CONFLICT DO NOTHING"


def bundled_packs() -> list[Pack]:
    files = sorted((Path(__file__).parent / "packs").glob("*.json"))
    return [Pack.model_validate_json(file.read_bytes()) for file in files]


async def install_packs(session: Session) -> None:
    for pack in bundled_packs():
        if await session.execute(_FIRST_TIME, {"id": pack.id}):
            await session.execute(_INSTALL, {"id": pack.id, "body": jsonb(pack)})
