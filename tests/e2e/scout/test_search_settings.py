"""The scout reads its environment for each job, so a test can change it under a running instance."""

from decimal import Decimal
from functools import partial
from uuid import uuid4

import pytest

from conclave_scout.clients.web import Web
from conclave_scout.settings import read_settings
from conclave_shared.connection_tests.search import SEARCH_STATUS, SEARCH_TEST, SearchTest
from conclave_shared.environment.settings import SettingsError
from conclave_shared.jobs.transitions import NewJob, transition
from conclave_shared.values import Frozen
from tests.fakes.sources.search import page
from tests.fakes.sources.server import HANG, status
from tests.support.api import codes, eventually, ok
from tests.support.grounding import script_scout

PAGES = [page("https://insee.fr/prix"), page("https://oecd.org/prices"), page("https://midi.example")]


async def test_searxng_results_are_read_and_dated_from_their_pages(api, provider, searxng, site, monkeypatch):
    async def to_the_site(_):
        return ["127.0.0.1"]

    monkeypatch.delenv("EXA_API_KEY")
    monkeypatch.setenv("CONCLAVE_SEARXNG_URL", searxng.url)
    monkeypatch.setattr("conclave_scout.providers.Web", partial(Web, resolver=to_the_site))
    monkeypatch.setattr("conclave_scout.clients.web.is_public", lambda address: address == "127.0.0.1")
    hosts = ("insee.fr", "oecd.org", "midi.example")
    searxng.pages = [
        page(f"{site.url.replace('127.0.0.1', host)}/prix", "Les prix…", age_days=None) for host in hosts
    ]
    markup = (
        '<html><meta name="date" content="2026-03-01"><body><p>L’inflation est de 1,8 %.</p></body></html>'
    )
    site.responses = {"/prix": status(200, markup, content_type="text/html; charset=utf-8")}
    script_scout(provider)
    run = await api.ask(grounding="always", mode="quick")
    assert (run["status"], run["grounding_status"], run["cost_usd"]) == ("completed", "reussi", "0.003")
    assert {(s["published"], s["text"]) for s in run["sources"]} == {
        ("2026-03-01", "L’inflation est de 1,8 %.")
    }


async def test_empty_searches_with_no_token_found_nothing_and_name_no_setting(api, provider, monkeypatch):
    monkeypatch.delenv("OPENLEGI_TOKEN")
    script_scout(provider, keywords="quorum")
    run = await api.ask(pack="droit-public")
    assert set(codes(run, "reservation")) == {"pack_source_failed", "grounding_nothing_found"}
    assert "OPENLEGI" not in str(run)


async def test_silent_services_are_given_up_on_and_the_run_goes_on(api, provider, exa, openlegi, monkeypatch):
    monkeypatch.setenv("CONCLAVE_SEARCH_BUDGET_SECONDS", "1")
    exa.faults = openlegi.faults = [HANG]
    script_scout(provider, queries=["a", "b", "c"])
    run = await api.ask("Que dit l’article L2121-8 du CGCT ?")
    causes = {note["code"]: note["params"].get("cause") for note in run["diagnostics"]}
    assert (causes["search_failed"], causes["article_unverified"]) == ("source_timeout", "source_timeout")
    assert (run["status"], run["grounding_status"]) == ("partial", "echoue")


async def test_a_packs_private_address_is_refused_unless_allowed(api, instance, provider, site, monkeypatch):
    monkeypatch.delenv("CONCLAVE_ALLOW_PRIVATE_SOURCES")
    source = {"type": "http", "name": "Intranet", "url": site.url, "trigger": "always"}
    ok(
        await instance.admin.post(
            "/admin/packs", json={"id": "intranet", "name": "Intranet", "sources": [source]}
        )
    )
    run = await api.ask(pack="intranet")
    assert site.requests == []
    assert "source_private_address" in [note["params"].get("cause") for note in run["diagnostics"]]


async def test_a_pack_that_needs_legifrance_says_when_it_is_not_set_up(api, provider, exa, monkeypatch):
    monkeypatch.delenv("OPENLEGI_TOKEN")
    exa.pages = PAGES
    script_scout(provider, keywords="quorum")
    run = await api.ask(pack="droit-public")
    assert (run["grounding_status"], codes(run, "reservation")) == ("reussi", ["pack_source_failed"])


async def test_search_can_be_switched_off_for_the_instance(api, instance, exa):
    await instance.database.execute("UPDATE search_settings SET enabled = false")
    run = await api.ask(grounding="always")
    await instance.database.execute("UPDATE search_settings SET enabled = true")
    assert (run["status"], run["grounding_status"], exa.requests) == ("completed", "desactive", [])


def test_a_mangled_key_stops_start_up_without_being_shown(monkeypatch):
    monkeypatch.setenv("EXA_API_KEY", "secret\nvalue")
    with pytest.raises(SettingsError, match="EXA_API_KEY") as caught:
        read_settings()
    assert "secret" not in str(caught.value)


async def ask_scout(instance, api, kind, given):
    revision = (await instance.runtime.setups.current()).revision
    job = NewJob(uuid4(), kind, api.account.id, given, revision, "scout", "requests", "request.submitted")
    async with transition(instance.runtime) as change:
        await change.submit(job)
    ended = "SELECT * FROM jobs JOIN stages ON job_id = id WHERE id = %(id)s AND status <> 'running'"
    return await eventually(lambda: instance.database.first(ended, {"id": job.id}))


async def test_the_status_says_what_is_set_and_nothing_more(api, instance):
    assert (await ask_scout(instance, api, SEARCH_STATUS, Frozen()))["output"] == {
        "provider": "exa",
        "exa_key_set": True,
        "searxng_url_set": False,
        "openlegi_token_set": True,
        "private_sources_allowed": True,
    }


async def test_a_search_test_is_charged_and_shows_the_first_fault(api, instance, exa):
    exa.pages, exa.faults = PAGES, [status(503), None]
    failed = await ask_scout(instance, api, SEARCH_TEST, SearchTest(query="prix"))
    worked = await ask_scout(instance, api, SEARCH_TEST, SearchTest(query="prix"))
    assert failed["failure"]["code"] == "source_error"
    assert (worked["output"]["result_count"], worked["output"]["cost_usd"]) == (3, "0.007")
    assert "insee.fr" in worked["output"]["raw_reply"]
    assert worked["cost_usd"] == Decimal("0.007")
