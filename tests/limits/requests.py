"""Tries one field of a request at its limit and just past it."""

from copy import deepcopy
from uuid import uuid4

from tests.limits.table import trial
from tests.support.annotation import pipeline
from tests.support.visitors import PASSWORD, new_email, visitor

UNKNOWN = uuid4()
SOURCE = {"title": "Bilan", "url": "https://data.example/", "publisher": "Ademe", "text": "Cinq."}
DEFECT = {"summary": "Wrong sum", "passages": ["It is 6."], "keywords": [["arithmetic"]]}
CASE = {
    "pattern": "P1",
    "domain": "finance",
    "language": "en",
    "question": "10% of 50?",
    "answer": "It is 6.",
}
PACK = {
    "name": "Énergie",
    "glossary": [{"term": "TURPE", "definition": "Un tarif."}],
    "axes": [{"name": "Unités"}],
    "sources": [
        {"type": "http", "name": "Données", "url": SOURCE["url"]},
        {"type": "openlegi", "name": "Loi"},
    ],
}
SEARCH = {
    "results_per_query": 8,
    "characters_per_source": 900,
    "primary_publishers": [],
    "blocked_domains": [],
}
CLAIM = {"claim": "It is 6.", "label": "supported"}
VALID = {
    "/runs": lambda: {"question": "Why?", "mode": "quick"},
    "/auth/sign-up": lambda: {"email": new_email(), "password": PASSWORD},
    "/pipelines": pipeline,
    "/admin/packs": lambda: PACK | {"id": uuid4().hex},
    "/admin/search": lambda: SEARCH | {"enabled": False},
    "/admin/models": lambda: {"active": True},
    "/admin/prompts/critic": lambda: {"body": "Be fair."},
    "/citations/check": lambda: {"text": "Cinq.", "sources": [SOURCE]},
    "/references/check": lambda: {"text": "Cinq."},
    "/v1/chat/completions": lambda: {"model": "unknown", "messages": [{"role": "user"}]},
    "/calibration/cases": lambda: {
        "name": uuid4().hex,
        "case": CASE | {"sources": [SOURCE], "verdict": "revise", "defects": [DEFECT]},
    },
    "/calibration/checkers/estimate": lambda: {"sources": [{"text": "Six.", "claims": [CLAIM]}]},
    f"/documents/{UNKNOWN}/search": lambda: {"q": "loyer"},
    f"/runs/{UNKNOWN}/feedback": lambda: {"rating": "up"},
}


def text(length):
    return "x" * length


def times(item):
    """Lists of `item`, in which each `#` becomes the item's rank."""

    def numbered(value, rank):
        if isinstance(value, dict):
            return {name: numbered(part, rank) for name, part in value.items()}
        return value.replace("#", str(rank)) if isinstance(value, str) else value

    return lambda count: [numbered(item, rank) for rank in range(count)]


def field(row, route, paths, make=text, *, at_limit=None, says=None):
    """`at_limit` is the code of a refusal that has another cause, such as an id that names nothing."""

    @trial(row)
    async def attempt(instance, *ends):
        for path in paths.split():
            for limit, step in zip(reversed(ends), (1, -1), strict=False):
                refused = await _send(instance, route, path, make(limit + step))
                assert refused.status_code == 422, (path, refused.text)
                faults = [
                    each["message"] for each in refused.json()["errors"] if _within(each["field"], path)
                ]
                assert (says or str(limit)) in " ".join(faults), (path, refused.text)
                taken = await _send(instance, route, path, make(limit))
                assert (None if taken.is_success else taken.json()["code"]) == at_limit, (path, taken.text)


def _within(named, path):
    return f"{named}.".startswith(f"{path.lower()}.")


async def _send(instance, route, path, value):
    method, address = route.split()
    client = visitor(instance) if address.startswith("/auth") else instance.admin
    if method == "GET":
        return await client.get(address, params=VALID.get(address, dict)() | {path: value})
    body = holder = deepcopy(VALID.get(address, dict)())
    if path[0].isupper():
        return await client.request(method, address, json=body, headers={path: value})
    *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
    for parent in parents:
        holder = holder[parent]
    holder[last] = value
    return await client.request(method, instance.url * address.startswith("/v1") + address, json=body)
