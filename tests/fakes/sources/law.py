"""Légifrance behind PISTE, Judilibre and EUR-Lex, as their makers describe them."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import parse_qsl
from zlib import crc32

from starlette.applications import Starlette
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from tests.fakes.sources.server import FakeSource, status

CLIENT_ID, CLIENT_SECRET, JUDILIBRE_KEY = "piste-id-0123", "piste-secret-0123", "judilibre-key-0123"
_REQUIRED = {"champs", "operateur", "pageNumber", "pageSize", "sort", "typePagination"}


def law_settings(piste, judilibre, eurlex):
    """For `environment(**...)`."""
    return {
        "PISTE_CLIENT_ID": CLIENT_ID,
        "PISTE_CLIENT_SECRET": CLIENT_SECRET,
        "JUDILIBRE_KEY": JUDILIBRE_KEY,
        "piste_url": piste.url,
        "piste_token_url": f"{piste.url}/token",
        "judilibre_url": judilibre.url,
        "eurlex_url": eurlex.url,
    }


@dataclass(frozen=True)
class Version:
    number: str
    text: str
    code: str = "Code du travail"
    state: str = "VIGUEUR"
    start: str = "2008-05-01"
    end: str = "2999-01-01"
    note: str = ""

    @property
    def id(self):
        return f"LEGIARTI{crc32(repr(self).encode()):012d}"


@dataclass(frozen=True)
class Entry:
    """A statute or a decision, in one of Légifrance's collections."""

    collection: str
    number: str
    title: str
    text: str = ""
    state: str = "VIGUEUR"

    @property
    def id(self):
        return f"TEXT{crc32(self.title.encode()):012d}"


def _milliseconds(day):
    return int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp() * 1000)


class FakePiste(FakeSource):
    """As reported of the real one, its filter on the code lets other codes through."""

    def reset(self):
        super().reset()
        self.versions, self.entries, self.tokens = [], [], []

    def app(self):
        routes = {"/token": self._token, "/search": self._api, "/consult/{what}": self._api}
        return Starlette(routes=[Route(path, serve, methods=["POST"]) for path, serve in routes.items()])

    async def _token(self, request):
        asked = {"grant_type": "client_credentials", "scope": "openid"}
        form = dict(parse_qsl((await request.body()).decode()))
        if form != asked | {"client_id": CLIENT_ID, "client_secret": CLIENT_SECRET}:
            return JSONResponse({"error": "invalid_client"}, 400)
        self.tokens.append(f"token-{datetime.now(UTC).timestamp()}")
        return JSONResponse({"access_token": self.tokens[-1], "expires_in": 3600})

    async def _api(self, request):
        if request.headers.get("authorization", "").removeprefix("Bearer ") not in self.tokens:
            return status(401)
        self.requests.append(body := await request.json())
        match request.path_params.get("what"):
            case "getArticle":
                return JSONResponse({"article": self._article(body["id"])})
            case "juri":
                return JSONResponse(
                    {"text": {"texte": next(e.text for e in self.entries if e.id == body["textId"])}}
                )
        if _REQUIRED - body["recherche"].keys() or body["recherche"]["pageSize"] > 100:
            return status(400)
        results = list(self._search(body["fond"], body["recherche"]))
        return JSONResponse({"results": results, "totalResultNumber": len(results)})

    def _search(self, collection, search):
        field, value = search["champs"][0]["typeChamp"], search["champs"][0]["criteres"][0]["valeur"]
        moment = next((each["singleDate"] for each in search["filtres"] if "singleDate" in each), None)
        for each in self.versions if collection.startswith("CODE") else ():
            has_words = field == "ARTICLE" and all(
                word in each.text.lower() for word in value.lower().split()
            )
            applies = moment is None or _milliseconds(each.start) <= moment < _milliseconds(each.end)
            if applies and (has_words or each.number == value):
                extract = {
                    "id": each.id,
                    "num": each.number,
                    "legalStatus": each.state,
                    "dateDebut": each.start,
                }
                extract["values"] = [f"[...] {each.text[:20]}"]
                yield {"titles": [{"title": each.code}], "sections": [{"extracts": [extract]}]}
        for each in self.entries:
            if each.collection == collection and (
                value in each.title if field == "TITLE" else value == each.number
            ):
                title = each.title.replace(value, f"<mark>{value}</mark>")
                yield {"titles": [{"id": each.id, "title": title, "legalStatus": each.state}]}

    def _article(self, identifier):
        (each,) = (each for each in self.versions if each.id == identifier)
        dates = {"dateDebut": _milliseconds(each.start), "dateFin": _milliseconds(each.end)}
        return {"num": each.number, "texte": each.text, "nota": each.note, "etat": each.state, **dates}


class FakeJudilibre(FakeSource):
    """`decisions` maps a number to a date and a text. A search that finds nothing is loosened."""

    def reset(self):
        super().reset()
        self.decisions = {}

    def app(self):
        return Starlette(routes=[Route("/search", self._serve), Route("/decision", self._serve)])

    async def _serve(self, request):
        if request.headers.get("keyid") != JUDILIBRE_KEY:
            return status(401)
        self.requests.append(asked := dict(request.query_params))
        held = [
            {"id": re.sub(r"\D", "", number), "number": number, "decision_date": day}
            for number, (day, _) in self.decisions.items()
        ]
        if "id" in asked:
            (found,) = (each for each in held if each["id"] == asked["id"])
            return JSONResponse(found | {"text": self.decisions[found["number"]][1]})
        if int(asked.get("page_size", 10)) > 50:
            return status(400)
        exact = [each for each in held if each["number"] == asked["query"]]
        results = (exact or held) if asked.get("page", "0") == "0" else []
        return JSONResponse({"total": len(results), "relaxed": not exact, "results": results})


class FakeEurLex(FakeSource):
    """`acts` maps a CELEX number to its paragraphs."""

    def reset(self):
        super().reset()
        self.acts = {}

    def app(self):
        return Starlette(
            routes=[Route("/resource/celex/{celex}", self._name), Route("/cellar/{celex}", self._page)]
        )

    async def _name(self, request):
        self.requests.append(celex := request.path_params["celex"])
        return (
            RedirectResponse(f"/cellar/{celex}", 303)
            if celex in self.acts
            else status(404, "Resource not found")
        )

    async def _page(self, request):
        if (request.headers["accept"], request.headers["accept-language"]) != (
            "application/xhtml+xml",
            "fra",
        ):
            return status(406)
        body = "".join(f"<p>{line}</p>" for line in self.acts[request.path_params["celex"]])
        page = f"<html><head><title>L_2016119FR.xml</title></head><body>{body}</body></html>"
        return Response(page, media_type="application/xhtml+xml")
