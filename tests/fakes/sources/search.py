"""Exa, SearXNG and a web site."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tests.fakes.sources.server import FakeSource

EXA_KEY = "exa-fake-0123456789"
SEARCH_COST = 0.007
CONTENTS_COST = 0.001


def page(url, text="Prices rose by 1.8 % over the year.", *, age_days=30, **fields):
    """A search result as Exa words it. `age_days=None` leaves it undated."""
    day = None if age_days is None else datetime.now(UTC) - timedelta(days=age_days)
    published = day and day.strftime("%Y-%m-%dT00:00:00.000Z")
    title = f"Page of {urlsplit(url).hostname}"
    return {"id": url, "url": url, "title": title, "publishedDate": published, "text": text} | fields


def _as_asked(entry, contents, query):
    """`text` is the top of the page; `highlights` are the lines that share most words with the query."""
    result, text = {name: value for name, value in entry.items() if name != "text"}, entry["text"] or ""
    options = {name: value if isinstance(value, dict) else {} for name, value in contents.items()}
    if "text" in options:
        result["text"] = text[: options["text"].get("maxCharacters")]
    if "highlights" in options:
        words = set(options["highlights"].get("query", query).lower().split())
        best = sorted(text.splitlines(), key=lambda line: -len(words & set(line.lower().split())))[:3]
        result["highlights"] = "\n".join(best)[: options["highlights"].get("maxCharacters")].splitlines()
    return result


class FakeExa(FakeSource):
    """Answers `pages` to an open search, `primary_pages` to a restricted one, and `full_texts` by URL."""

    def reset(self):
        super().reset()
        self.pages, self.primary_pages, self.full_texts, self.extracted = [], [], {}, []
        self.by_query = {}

    def app(self):
        return Starlette(routes=[Route("/{action}", self._answer, methods=["POST"])])

    async def _answer(self, request):
        if request.headers.get("x-api-key") != EXA_KEY:
            error = f"Invalid API key {request.headers.get('x-api-key')}"
            return JSONResponse({"requestId": "1", "error": error, "tag": "INVALID_API_KEY"}, 401)
        answer = {"search": self._search, "contents": self._contents}[request.path_params["action"]]
        return JSONResponse({"requestId": "1", **answer(await request.json())})

    def _search(self, body):
        self.requests.append(body)
        contents = body.get("contents", {})
        pages = (
            self.primary_pages if "includeDomains" in body else self.by_query.get(body["query"], self.pages)
        )
        if "startPublishedDate" in body:
            pages = [entry for entry in pages if entry["publishedDate"]]
        results = [_as_asked(entry, contents, body["query"]) for entry in pages][: body.get("numResults", 10)]
        twice = {"text", "highlights"} <= contents.keys()
        return {
            "results": results,
            "costDollars": {"total": SEARCH_COST + CONTENTS_COST * twice * len(results)},
        }

    def _contents(self, body):
        self.extracted += body["urls"]
        known = [url for url in body["urls"] if url in self.full_texts]
        failure = {"status": "error", "error": {"tag": "CRAWL_NOT_FOUND", "httpStatusCode": 404}}
        return {
            "results": [
                {"id": url, "url": url, "text": body.get("text") and self.full_texts[url]} for url in known
            ],
            "statuses": [
                {"id": url, **({"status": "success"} if url in known else failure)} for url in body["urls"]
            ],
            "costDollars": {"total": CONTENTS_COST * len(known)},
        }


class FakeSearxng(FakeSource):
    def reset(self):
        super().reset()
        self.pages, self.unresponsive_engines = [], []

    def app(self):
        return Starlette(routes=[Route("/search", self._search)])

    async def _search(self, request):
        self.requests.append(dict(request.query_params))
        if request.query_params.get("format") != "json":
            return Response("<html></html>", media_type="text/html")
        results = [
            {
                "url": p["url"],
                "title": p["title"],
                "content": p["text"][:160],
                "publishedDate": p["publishedDate"],
            }
            for p in self.pages
        ]
        return JSONResponse({"results": results, "unresponsive_engines": self.unresponsive_engines})


class FakeSite(FakeSource):
    """Serves `responses` by path."""

    def reset(self):
        super().reset()
        self.responses = {}

    def app(self):
        return Starlette(routes=[Route("/{path:path}", self._serve)])

    async def _serve(self, request):
        self.requests.append(request)
        return self.responses.get(request.url.path) or Response(status_code=404)
