"""Uses an instance as people would, with nothing that 0.1.0 lacks, so that any release can be recorded."""

from tests.fakes.provider import Held, HttpError
from tests.support import annotation, documents
from tests.support.api import eventually, ok
from tests.support.grounding import script_scout
from tests.support.panels import FRAMING, VERDICT
from tests.support.visitors import signed_up

CITED = "Prices rose by 1.8 % over the year [S1]."
PROBLEMS = {"problems": [{"severity": "major", "description": "Which year?"}]}
MEMBER = "member@example.org"
PACK = {"id": "energie", "name": "Énergie", "glossary": [{"term": "TURPE", "definition": "Un tarif."}]}
STOPPED_DURING = {
    "auto": ("router", None),
    "quick": ("text", CITED),
    "verified": ("reviewer", PROBLEMS),
    "analysis": ("reviewer", PROBLEMS),
    "debate": ("critic", None),
    "council": ("council_reviewer", None),
    "annotation": ("annotator", annotation.finds("dix pour cent")),
}


def script(provider):
    provider.reset()
    script_scout(provider)
    annotation.script_contract(provider)
    provider.script("text", CITED)
    provider.script("reviewer", PROBLEMS)
    provider.script("revision", {"answer": CITED, "journal": [{"problem": "P1", "outcome": "fixed"}]})
    provider.script("analyst", documents.note(documents.finding(1)))
    provider.script("framer", FRAMING)
    provider.script("chair", VERDICT)


async def use(instance, provider):
    """Returns the routes that show what was stored."""
    api = instance.admin
    script(provider)
    member = await signed_up(instance, MEMBER, approved=True)
    ok(await member.post("/me/keys", json={"name": "script"}))
    ok(await api.post("/admin/packs", json=PACK))
    ok(await api.put("/admin/prompts/critic", json={"body": "Be fair, and be brief."}))
    lease = (await documents.settled(api, "bail.txt", documents.FACT.encode()))["id"]
    pipeline = ok(await api.post("/pipelines", json=annotation.pipeline(severity="strict")))["id"]

    async def start(mode):
        if mode == "annotation":
            return await annotation.start(api, pipeline)
        return await api.start(mode=mode, document_ids=[lease] * (mode == "analysis"), pack=PACK["id"])

    provider.script("text", f"{CITED} They will fall [S9].", CITED)
    grounded = await api.ask(grounding="always", criteria=["Give the figure"])
    follow_up = await api.ask("And the year before?", conversation_id=grounded["conversation_id"])
    finished = {mode: (await api.finished(await start(mode)))["id"] for mode in STOPPED_DURING}
    marked = f"/runs/{finished['annotation']}/annotations"
    ok(await api.put(f"{marked}/A1/verdict", json={"verdict": "accepted"}))
    ok(await api.put(f"/runs/{grounded['id']}/feedback", json={"rating": "down", "comment": "Too short."}))
    campaign = await _campaign(api)
    halted = [await halt(api, provider, start, mode) for mode in STOPPED_DURING for halt in (_stop, _fail)]

    answered = [grounded["id"], follow_up["id"], *finished.values()]
    return [
        *(f"/runs/{run_id}/receipt" for run_id in answered),
        *(f"/runs/{run_id}{part}" for run_id in (*answered, *halted) for part in ("", "/calls")),
        *(f"/documents/{lease}{part}" for part in ("", "/pages/1", "/search?q=caution")),
        f"/runs/{grounded['id']}/feedback",
        f"/pipelines/{pipeline}",
        f"/pipelines/{pipeline}/precision",
        f"/packs/{PACK['id']}",
        "/admin/prompts/critic",
        "/conversations",
        "/runs",
        marked,
        campaign,
    ]


async def _campaign(api):
    body = {"model": "alpha/one", "patterns": ["P1"], "domains": ["law"]}
    route = f"/calibration/campaigns/{ok(await api.post('/calibration/campaigns', json=body))['id']}"

    async def ended():
        return (await api.json(route))["status"] != "running"

    await eventually(ended)
    return route


async def _stop(api, provider, start, mode):
    role, reply = STOPPED_DURING[mode]
    script(provider)
    provider.script(role, held := Held(reply))
    run_id = await start(mode)
    await held.wait()
    ok(await api.post(f"/runs/{run_id}/stop"))
    held.release()

    async def given_back():
        return {call["status"] for call in await api.calls(run_id)} == {"ok"}

    await eventually(given_back)
    return run_id


async def _fail(api, provider, start, mode):
    script(provider)
    for role in ("text", "annotator"):
        provider.script(role, HttpError(400, "Refused"))
    run = await api.finished(await start(mode))
    assert run["status"] == "failed", run
    return run["id"]
