"""Makes and fills libraries as a user would."""

import io
import zipfile
from uuid import uuid4

from tests.support.api import ok

DEPOSIT = "Le conseil municipal fixe la caution de la salle des fêtes à 4 200 euros."
DELIBERATIONS = {
    "2021/salle.txt": f"Délibération du 3 mars 2021.\f{DEPOSIT}",
    "2022/cantine.txt": "Le tarif de la cantine scolaire passe à 3,40 euros par repas.",
    "2022/voirie.md": "# Voirie\n\nLa réfection de la rue des Lilas est confiée à une entreprise locale.",
}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()


async def send(member, library_id, name, content):
    return await member.post(f"/libraries/{library_id}/documents", files={"file": (name, content)})


async def settled(member, library_id):
    library = await member.json(f"/libraries/{library_id}", wait=90)
    assert not library["processing"], library
    return library


async def filled(member, files=DELIBERATIONS, name=None):
    """The id of a new library, once its files can be searched."""
    library_id = ok(await member.post("/libraries", json={"name": name or uuid4().hex}))["id"]
    ok(await send(member, library_id, "files.zip", zipped(files)))
    await settled(member, library_id)
    return library_id


async def hits(member, library_id, query, **params):
    return (await member.json(f"/libraries/{library_id}/search", q=query, **params))["hits"]


async def found(member, library_id, query, **params):
    return [hit["name"] for hit in await hits(member, library_id, query, **params)]


async def share(owner, library_id, colleague, role):
    ok(
        await owner.put(
            f"/libraries/{library_id}/shares", json={"email": colleague.account.email, "role": role}
        )
    )
