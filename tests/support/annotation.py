"""A small contract, a pipeline of two agents, and what the fake provider says for them."""

from tests.support.documents import upload

PAGES = (
    "Le client paie une pénalité de dix pour cent par jour de retard.\nLe contrat se renouvelle tacitement.",
    "La responsabilité du prestataire est exclue.\nSigné par Marie Dupont.",
)
CONTRACT = "\f".join(PAGES).encode()
MONEY, DURATION = "Relevez les sommes dues.", "Relevez les échéances."


def pipeline(**supervisor):
    agents = [
        {"name": "Argent", "instructions": MONEY, "model": "beta/two"},
        {"name": "Durée", "instructions": DURATION, "model": "gamma/three"},
    ]
    return {"name": "Contrats", "agents": agents, "supervisor": supervisor}


def finds(*quotes, label="Risque", comment="À négocier."):
    said = {"before": "", "after": "", "page": 0, "label": label, "comment": comment}
    return {"annotations": [{"quote": quote, **said} for quote in quotes]}


def rules(*rulings):
    blank = {"reason": "Même constat.", "ground": "none", "quote": "", "label": "", "comment": ""}
    return {"rulings": [blank | ruling for ruling in rulings]}


def script_agents(provider, money, duration):
    provider.script("annotator", money, when=lambda request: MONEY in request.system)
    provider.script("annotator", duration, when=lambda request: DURATION in request.system)


def script_contract(provider):
    """With a strict supervisor: A1 is merged, A2 and A4 are kept, and A3 is discarded."""
    script_agents(
        provider,
        finds("une pénalité de dix pour cent", "renouvelle tacitement", label="Pénalité"),
        finds("dix pour cent par jour", "se renouvelle tacitement", "Marie Dupont", label="Échéance"),
    )
    provider.script("supervisor", rules({"ids": ["F1", "F2"], "action": "merge"}), when=about("F1"))
    false_positive = {"action": "discard", "ground": "false_positive", "reason": "Aucune somme en jeu."}
    provider.script(
        "supervisor",
        rules({"ids": ["F3"], "action": "keep"}, {"ids": ["F4"], **false_positive}),
        when=about("F3"),
    )


def about(finding_id):
    return lambda request: f'"id": "{finding_id}"' in request.user


async def start(api, chosen, content=CONTRACT, name="contrat.txt", **fields):
    document_ids = [await upload(api, name, content)]
    question = "Quels sont les risques pour le client ?"
    return await api.start(question, mode="annotation", pipeline=chosen, document_ids=document_ids, **fields)


async def annotate(api, chosen, *file, **fields):
    return await api.finished(await start(api, chosen, *file, **fields))
