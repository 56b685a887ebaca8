"""A small Code du travail, written for the tests, and the files that hold it."""

import io
import json
import tarfile
from datetime import date

from conclave_scout.law.import_files import read_codes
from conclave_scout.law.import_store import store_codes

LABOUR = "Code du travail"
ARTICLES = {
    "L1221-19": "La période d'essai d'un cadre dure quatre mois au plus.",
    "L1237-13": "Chaque partie a quinze jours pour se rétracter d'une rupture conventionnelle.",
    "R*1234-2": "L'indemnité de licenciement vaut un quart de mois de salaire par année d'ancienneté.",
}


def archive(articles=ARTICLES):
    """The bytes of an archive shaped like `@socialgouv/legi-data`."""
    children = [
        {
            "type": "article",
            "data": {
                "id": f"LEGIARTI{rank:012d}",
                "num": number,
                "etat": "VIGUEUR",
                "dateDebut": 1209600000000,
                "dateFin": 32472144000000,
                "texteHtml": f"<p>{text}</p>",
                "nota": "S'applique aux contrats conclus depuis 2008." * (rank == 1),
            },
        }
        for rank, (number, text) in enumerate(articles.items(), 1)
    ]
    section = {"type": "section", "data": {"title": "Partie législative"}, "children": children}
    code = {"type": "code", "data": {"title": LABOUR, "dateModif": "2026-03-27"}, "children": [section]}
    content, packed = json.dumps(code).encode(), io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        member = tarfile.TarInfo("package/data/LEGITEXT000006072050.json")
        member.size = len(content)
        tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()


async def load_copy(instance, folder):
    (file := folder / "legi-data.tgz").write_bytes(archive())
    await store_codes(instance.database, read_codes(file), date(2026, 3, 27))


async def checked(api, text):
    response = await api.post("/references/check", json={"text": text})
    assert response.is_success, response.text
    return response.json()["legal_references"]


def verdicts(references):
    return [(each["status"], each["reason"] and each["reason"]["code"]) for each in references]
