"""Uploads documents as a user would, and scripts the analyst."""

from tests.fakes.provider import Calls
from tests.support.api import ok

FACT = "La caution du local commercial est fixée à 4 200 euros"
FILLER = "Les parties conviennent des dispositions générales qui suivent, sans réserve aucune.\n"
FINISH = Calls(("finish", {"missing": []}))


def long_lease(pages=500, fact_page=454, lines=20):
    """The texts of its pages: too long for any of the fake models, with one fact in it."""
    texts = [f"Article {number}\n{FILLER * lines}" for number in range(1, pages + 1)]
    texts[fact_page - 1] += FACT
    return texts


def text_file(pages):
    return "\f".join(pages).encode()


async def upload(api, name, data):
    return ok(await api.post("/documents", files={"file": (name, data)}))["id"]


async def settled(api, name, data):
    """The document, once ready or refused."""
    document = await api.json(f"/documents/{await upload(api, name, data)}", wait=90)
    assert document["status"] != "processing"
    return document


def finding(page, quote=FACT, document="D1", statement="La caution est de 4 200 euros."):
    return {"statement": statement, "quote": quote, "document": document, "page": page}


def note(*findings, **rest):
    return {"findings": list(findings), "missing": [], "ambiguities": [], "injections": [], **rest}


def said(run, code):
    """The parameters of the run's one diagnostic with this code."""
    (params,) = (each["params"] for each in run["diagnostics"] if each["code"] == code)
    return params
