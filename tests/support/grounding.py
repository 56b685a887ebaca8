"""Scripts the scout's two model calls."""

import re

GOOD = {"relevance": 3, "attributability": 3, "substance": 3}


def is_gate(request):
    return "assessments" in request.schema["properties"]


def script_scout(provider, queries=("inflation france",), keywords="", marks=None):
    """Every result gets top marks, unless a key of `marks` is in its text. None leaves it unmarked."""

    def gate(request):
        results = re.findall(r'<material name="result (R\d+).*?>(.*?)</material>', request.user, re.DOTALL)
        given = [
            (id, next((m for cue, m in (marks or {}).items() if cue in text), {})) for id, text in results
        ]
        return {"assessments": [{"id": id, **GOOD, **mark} for id, mark in given if mark is not None]}

    provider.script("scout", {"queries": list(queries), "legal_keywords": keywords})
    provider.script("scout", gate, when=is_gate)


def caps(run):
    return [cap["value"] for cap in run["control_index"]["caps"]]


def refusals(run):
    return {
        source["publisher"]: source["reason"]["code"].removeprefix("refused_")
        for source in run["refused_sources"]
    }
