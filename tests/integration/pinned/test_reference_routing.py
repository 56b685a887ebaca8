"""Pins how the `reference` rules route each mode, by the documents attached and the models active."""

from itertools import product

from tests.fakes.provider import CHAT_MODELS
from tests.support.annotation import CONTRACT
from tests.support.documents import settled

CLASSIFIED = {
    "light": {"complexity": 1, "stakes": "low"},
    "usual": {"complexity": 3, "stakes": "medium"},
    "grave": {"complexity": 4, "stakes": "high", "volatility": "high"},
}
MODES = ("quick", "verified", "debate", "analysis", "council", "annotation")
ASKED = [*(("auto", kind) for kind in CLASSIFIED), *((mode, "grave") for mode in MODES)]
PIPELINE = {"agents": [{"name": "Argent", "instructions": "Relevez les sommes dues."}]}


async def test_the_routing_table(instance, api, provider, snapshot):
    document = (await settled(api, "contrat.txt", CONTRACT))["id"]
    table = []
    for count, (mode, kind), documents in product((3, 2, 1), ASKED, ([], [document])):
        active = {"ids": list(CHAT_MODELS[:count])}
        await instance.database.execute("UPDATE models SET active = (id = ANY(%(ids)s))", active)
        provider.script("router", CLASSIFIED[kind])
        case = f"{mode} ({kind}), {len(documents)} document, {count} models"
        body = {"question": case, "mode": mode, "document_ids": documents}
        body |= {"pipeline": PIPELINE} if mode == "annotation" else {}
        table.append(f"{case}: {outcome(await api.post('/routing/preview', json=body))}")
    assert "\n".join(table) == snapshot


def outcome(response):
    body = response.json()
    if not response.is_success:
        return f"{response.status_code} {body['code']}"
    routing = body["routing"]
    facts = [routing["mode"], routing["volatility"], routing["not_grounded"] or "searches"]
    facts += ["reads"] * routing["reads_documents"] + ["classified"] * bool(routing["classification"])
    return " ".join([*facts, *(note["code"] for note in body["diagnostics"])])
