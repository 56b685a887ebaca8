"""Files of settings as people save them."""

from tests.support.api import ok
from tests.support.files import REPORTS


def sent(name):
    return {"file": (name, (REPORTS / name).read_bytes())}


async def test_a_calibration_case_saved_in_windows_1252_is_accepted(instance):
    reply = await instance.admin.post("/calibration/cases/import", files=sent("import-case-cp1252-a.yaml"))
    case = ok(reply)
    await instance.admin.delete(f"/calibration/cases/{case['id']}")
    assert "délai" in reply.text


async def test_a_comma_too_many_is_named(instance):
    reply = await instance.admin.post("/pipelines/import", files=sent("import-json-hint-a.json"))
    assert reply.status_code == 422
    assert "comma" in reply.json()["detail"]
