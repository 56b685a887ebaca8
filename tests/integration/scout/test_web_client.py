"""The address guard is tested on a fake resolver and a transport that opens no connection."""

import gzip
from datetime import date

import httpx
import pytest

from conclave_scout.clients.bounded_http import MAX_REPLY_BYTES
from conclave_scout.clients.web import Web
from conclave_shared.values.calls import CallError
from tests.fakes.sources.server import status

PUBLIC = "93.184.215.14"
HTML = """<html><head><title> Prix  à la consommation </title><meta charset="windows-1252">
<meta property="article:published_time" content="2026-03-01T08:00:00+01:00"><script>track()</script></head>
<body><nav>Menu</nav><main><h1>Résultats</h1><p>Hausse de <b>1,8</b> %.&#xc;<!-- x --></p><p hidden>Caché</p>
<table><tr><th>Pain</th><td>2 €</td></tr></table></main></body></html>"""


class Network:
    def __init__(self, *dns_answers, redirect_to=None):
        self.dns_answers, self.redirect_to, self.sent = list(dns_answers), redirect_to, []

    async def read(self, url):
        async with httpx.AsyncClient(transport=httpx.MockTransport(self._answer)) as http:
            return await Web(http, resolver=self._resolve).read(url)

    async def _resolve(self, host):
        return self.dns_answers.pop(0)

    def _answer(self, request):
        self.sent.append(request)
        code, headers = (302, {"location": self.redirect_to}) if self.redirect_to else (200, {})
        return httpx.Response(code, headers=headers, stream=httpx.ByteStream(b"Hello"))


async def cause(request):
    with pytest.raises(CallError) as caught:
        await request
    return caught.value.cause.code


@pytest.mark.parametrize(
    "address",
    "127.0.0.1 10.0.0.8 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 "  # noqa: SIM905
    "::1 fd00::1 fe80::1 fec0::1 ::ffff:10.0.0.8 64:ff9b::a00:8 2002:a00:8::".split(),
)
async def test_a_name_with_any_private_address_is_refused(address):
    network = Network([PUBLIC, address])
    assert await cause(network.read("https://data.example/")) == "source_private_address"
    assert network.sent == []


async def test_the_connection_goes_to_the_address_that_was_checked():
    network = Network([PUBLIC], ["10.0.0.8"])
    found = await network.read("https://data.example:8443/prices?q=1")
    (request,) = network.sent
    assert str(request.url) == f"https://{PUBLIC}:8443/prices?q=1"
    assert (request.headers["host"], request.extensions["sni_hostname"]) == (
        "data.example:8443",
        "data.example",
    )
    assert found.results[0].url == "https://data.example:8443/prices?q=1"


@pytest.mark.parametrize(
    ("location", "code"),
    [
        ("http://intranet.example/", "source_private_address"),
        ("/again", "source_private_address"),
        ("ftp://data.example/", "source_bad_address"),
        ("http://data.example:99999/", "source_bad_address"),
        ("http://[broken/", "source_bad_address"),
    ],
)
async def test_a_redirect_is_checked_like_the_first_request(location, code):
    network = Network([PUBLIC], ["10.0.0.8"], redirect_to=location)
    assert await cause(network.read("https://data.example/")) == code
    assert len(network.sent) == 1


async def test_a_page_is_read_as_its_visible_text(http, site):
    packed = gzip.compress(HTML.encode("cp1252"))
    site.responses = {
        "/old": status(301, location="/new"),
        "/new": status(200, packed, content_type="text/html", content_encoding="gzip"),
    }
    (page,) = (await Web(http, allow_private=True).read(f"{site.url}/old")).results
    assert (page.title, page.published) == ("Prix à la consommation", date(2026, 3, 1))
    assert page.text == "Résultats\nHausse de 1,8 %.\nPain | 2 €"


@pytest.mark.parametrize(("body", "texts"), [('{"a": "\\u00e9"}', ['{"a": "é"}']), ("[]", []), (" ", [])])
async def test_json_is_made_readable_and_may_be_empty(http, site, body, texts):
    site.responses = {"/": status(200, body, content_type="application/json")}
    assert [page.text for page in (await Web(http, allow_private=True).read(site.url)).results] == texts


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (status(404), "source_error"),
        (status(302, location="/"), "source_bad_address"),
        (status(200, "%PDF-1.7", content_type="application/pdf"), "source_unreadable"),
        (status(200, '{"cut', content_type="application/json"), "source_unreadable"),
        (status(200, "not gzip", content_encoding="gzip"), "source_unreadable"),
        (status(200, b"x" * (MAX_REPLY_BYTES + 1)), "source_too_large"),
        (status(200, gzip.compress(b"x" * 2 * MAX_REPLY_BYTES), content_encoding="gzip"), "source_too_large"),
    ],
)
async def test_an_unusable_reply_names_its_cause(http, site, answer, code):
    site.responses = {"/": answer}
    assert await cause(Web(http, allow_private=True).read(site.url)) == code
