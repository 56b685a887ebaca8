import pytest

from tests.fakes.provider import CHAT_MODELS, EMBEDDING_MODEL, HttpError
from tests.support.api import codes, eventually, ok
from tests.support.instances import embedded
from tests.support.libraries import filled, send, settled


@pytest.fixture(scope="module")
async def owner(environment):
    async with embedded(environment(models=",".join([*CHAT_MODELS, EMBEDDING_MODEL]))) as running:
        yield running.admin


async def agree(owner, library, quote):
    return await owner.post(
        f"/libraries/{library}/embedding", json={k: quote[k] for k in ("model", "documents")}
    )


async def embed(owner, library):
    ok(await agree(owner, library, await owner.json(f"/libraries/{library}/embedding")))

    async def ended():
        quote = await owner.json(f"/libraries/{library}/embedding")
        return not quote["running"] and quote

    return await eventually(ended)


async def test_nothing_leaves_before_the_owner_agrees_to_a_cost_and_a_destination(owner, provider):
    library = await filled(owner)
    result = await owner.json(f"/libraries/{library}/search", q="caution")
    within = await owner.json(f"/documents/{result['hits'][0]['document_id']}/search", q="caution")
    assert (result["hybrid"], within["diagnostics"][0]["params"]) == (
        False,
        {"cause": "document_in_a_library"},
    )
    quote = await owner.json(f"/libraries/{library}/embedding")
    assert (quote["documents"], quote["destination"], float(quote["estimated_cost_usd"]) > 0) == (
        3,
        "127.0.0.1",
        True,
    )

    ok(await send(owner, library, "secret.txt", b"Un secret."))
    await settled(owner, library)

    assert (await agree(owner, library, quote)).json()["code"] == "library_quote_outdated"
    assert provider.seen("embedding") == []


async def test_meaning_finds_what_words_cannot_and_later_files_wait_for_a_new_agreement(owner, provider):
    library = await filled(owner)
    assert (await embed(owner, library))["documents"] == 0
    ok(await send(owner, library, "tard.txt", b"Un ajout tardif."))
    await settled(owner, library)

    # Stop words: only the vectors can find them.
    result = await owner.json(f"/libraries/{library}/search", q="une est")

    assert (result["hybrid"], result["hits"][0]["name"]) == (True, "voirie.md")
    assert "library_partly_embedded" in codes(result)
    await embed(owner, library)
    assert provider.seen("embedding")[-1].inputs == ["Un ajout tardif."]


async def test_a_failure_is_shown_words_still_serve_and_another_try_finishes(owner, provider):
    library = await filled(owner)
    provider.script("embedding", HttpError(402), None, HttpError(402))
    assert (await embed(owner, library))["failure"]
    assert (await embed(owner, library))["documents"] == 0
    result = await owner.json(f"/libraries/{library}/search", q="caution")
    assert (result["hybrid"], result["hits"][0]["name"]) == (False, "salle.txt")
