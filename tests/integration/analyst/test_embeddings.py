from decimal import Decimal

import pytest

from tests.fakes.provider import CHAT_MODELS, EMBEDDING_MODEL, Calls, Held, HttpError
from tests.support.api import codes, eventually, ok
from tests.support.documents import FINISH, finding, long_lease, note, settled, text_file
from tests.support.instances import embedded

LEASE = text_file(["Entre les parties.", "Le loyer est payable chaque mois."])


@pytest.fixture(scope="module")
async def hybrid_instance(environment):
    async with embedded(environment(models=",".join([*CHAT_MODELS, EMBEDDING_MODEL]))) as running:
        yield running


@pytest.fixture
async def api(hybrid_instance, provider):
    return await hybrid_instance.user()


async def once_embedding(api, document, state):
    async def reached():
        current = await api.json(f"/documents/{document['id']}")
        return current["embedding"] == state and current

    return await eventually(reached)


async def search(api, document, query="loyer"):
    return await api.json(f"/documents/{document['id']}/search", q=query)


async def test_words_serve_until_the_vectors_are_there_and_those_are_paid_once(api, provider):
    provider.script("embedding", held := Held(), None)
    document = await settled(api, "bail.txt", LEASE)
    early = await search(api, document)
    assert (early["hybrid"], early["hits"][0]["page"]) == (False, 2)
    assert early["diagnostics"][0]["params"] == {"cause": "document_still_embedding"}

    held.release()
    assert (await once_embedding(api, document, "ready"))["cost_usd"] == "0.001"
    # « les » is a stop word: only the vectors can find it.
    found = await search(api, document, "les les")
    assert (found["hybrid"], found["hits"][0]["page"]) == (True, 1)
    assert [request.inputs for request in provider.seen("embedding")][1:] == [["les les"]]


async def test_a_provider_that_fails_on_the_query_leaves_words(api, provider):
    document = await once_embedding(api, await settled(api, "bail.txt", LEASE), "ready")
    provider.script("embedding", HttpError(429, retry_after=50))
    found = await search(api, document)
    assert (found["hybrid"], found["hits"][0]["page"]) == (False, 2)
    assert [each["code"] for each in found["diagnostics"]] == ["document_search_words_only"]


async def test_a_run_finishes_a_failed_embedding_and_repays_no_batch(api, provider):
    provider.script("embedding", HttpError(402), None, when=lambda request: "Article 1 " in request.prompt)
    document = await once_embedding(
        api, await settled(api, "bail.txt", text_file(long_lease(300, 254))), "failed"
    )
    provider.script("tools", Calls(("search", {"query": "caution"}), ("read", {"pages": [254]})), FINISH)
    provider.script("analyst", note(finding(254)))

    run = await api.ask("Quelle caution ?", document_ids=[document["id"]])

    assert (run["status"], "document_search_hybrid" in codes(run)) == ("completed", True)
    batches = [request.digest for request in provider.seen("embedding") if len(request.inputs) > 1]
    assert len(batches) == len(set(batches)) + 1
    paid = (await api.json(f"/documents/{document['id']}"))["cost_usd"]
    assert Decimal(paid) == Decimal("0.001") * len(set(batches))
    assert [call["kind"] for call in await api.calls(run["id"])].count("embedding") == 1


async def test_deleting_a_document_drops_its_vectors_and_keeps_its_spend(hybrid_instance, api):
    document = await once_embedding(api, await settled(api, "bail.txt", LEASE), "ready")
    ok(await api.delete(f"/documents/{document['id']}"))
    left = await hybrid_instance.database.one(
        """SELECT sum(cost_usd) AS spend, count(document_vectors.job_id) AS vectors
           FROM jobs LEFT JOIN document_vectors ON job_id = id WHERE account_id = %(account)s""",
        {"account": api.account.id},
    )
    assert left == {"spend": Decimal("0.001"), "vectors": 0}


async def test_a_document_too_long_to_embed_is_searched_by_words_at_no_cost(api, provider, monkeypatch):
    monkeypatch.setattr("conclave_analyst.embedding.MAX_CHUNKS", 1)
    document = await once_embedding(api, await settled(api, "bail.txt", LEASE), "failed")
    found = await search(api, document)
    assert (found["hybrid"], found["hits"][0]["page"], provider.seen("embedding")) == (False, 2, [])
    assert [each["code"] for each in found["diagnostics"]] == ["document_search_words_only"]
