import httpx
import pytest
from fastapi import FastAPI

from conclave_gateway.web.serving import serve_web_app

SCRIPT = "export const answer = 42;\n" * 100


@pytest.fixture
def built(tmp_path):
    folder = tmp_path / "static"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<title>Conclave</title>")
    (folder / "assets/main-1a2b.js").write_text(SCRIPT)
    (folder / ".built-from").write_text("private")
    (tmp_path / "outside.txt").write_text("private")
    return folder


@pytest.fixture
async def client(built):
    app = FastAPI()
    app.post("/api/v1/runs")(lambda: None)
    serve_web_app(app, built)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://gateway") as client:
        yield client


@pytest.mark.parametrize("path", ["/", "/history", "/settings/models/gpt-4.1"])
async def test_any_page_is_the_app_under_a_strict_policy(client, path):
    reply = await client.get(path)
    assert reply.text == "<title>Conclave</title>"
    assert reply.headers["cache-control"] == "no-cache"
    assert reply.headers["content-security-policy"].startswith("default-src 'none'")
    assert "unsafe" not in reply.headers["content-security-policy"]


async def test_assets_are_compressed_on_request_and_cached_for_good(client):
    reply = await client.get("/assets/main-1a2b.js")
    assert (reply.text, reply.headers["content-encoding"]) == (SCRIPT, "gzip")
    assert reply.headers["content-type"].startswith("text/javascript")
    assert "immutable" in reply.headers["cache-control"]
    plain = await client.get("/assets/main-1a2b.js", headers={"Accept-Encoding": "gzip;q=0, br"})
    assert (plain.text, plain.headers.get("content-encoding")) == (SCRIPT, None)


async def test_an_unchanged_page_is_not_sent_again(client):
    etag = (await client.get("/")).headers["etag"]
    assert (await client.get("/", headers={"If-None-Match": etag})).status_code == 304


@pytest.mark.parametrize(
    "path",
    ["/api/v1/typo", "/v1/typo", "/assets/old-9f.js", "/.built-from", "/assets/%2e%2e/%2e%2e/outside.txt"],
)
async def test_what_is_missing_or_private_is_not_found_rather_than_the_page(client, path):
    assert (await client.get(path)).status_code == 404


async def test_the_api_keeps_its_own_refusals(client):
    assert (await client.get("/api/v1/runs")).status_code == 405
    assert (await client.post("/history")).status_code == 404


async def test_an_app_that_was_not_built_says_how_to_build_it(client, built):
    (built / "index.html").unlink()
    reply = await client.get("/")
    assert reply.status_code == 503
    assert "frontend/build.py" in reply.text
