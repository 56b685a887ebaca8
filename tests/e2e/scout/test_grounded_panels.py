"""A debate and a council with sources, and the bibliography of an export."""

from tests.fakes.sources.search import page
from tests.support.api import codes
from tests.support.grounding import caps, script_scout
from tests.support.panels import VERDICT, adviser_of, by, script_council

PAGES = [page("https://www.insee.fr/prix"), page("https://www.banque-france.fr/prix")]
CITED = "Prices rose by 1.8 % [S1]."


async def test_everyone_in_a_debate_gets_the_sources_and_every_citation_is_checked(api, provider, exa):
    exa.pages = PAGES
    script_scout(provider)
    provider.script("text", CITED)
    provider.script("text", "Prices fell [S7].", CITED, when=by("beta/two"))
    provider.script("arbiter", {"answer": f"{CITED} Wages too [S9]."})

    run = await api.ask(mode="debate", grounding="always")

    assert (run["answer"], caps(run)) == (f"{CITED} Wages too.", [55])
    assert {each["text"] for each in run["debate"]["proposals"]} == {CITED}
    assert [violation["kind"] for violation in run["draft_violations"]] == ["unknown_reference"]
    assert all("source S2" in request.user for request in provider.requests if request.role != "scout")
    exported = (await api.get(f"/runs/{run['id']}/export")).text
    assert all(f"{source['published']}, <{source['url']}>" in exported for source in run["sources"])


async def test_a_councils_advice_is_checked_like_its_verdict(api, provider, exa):
    exa.pages = PAGES
    script_scout(provider)
    script_council(provider)
    provider.script("text", "See https://invented.example/study [S5].")
    provider.script("chair", VERDICT | {"first_step": "Read https://invented.example/study."})

    run = await api.ask(mode="council", grounding="always")

    assert "advice_citations_corrected" in codes(run, "reservation")
    assert [adviser_of(each) for each in provider.seen("text") if "source S1" not in each.user] == [
        "outsider"
    ]
    for kind in ("report", "transcript"):
        file = (await api.get(f"/runs/{run['id']}/council/{kind}")).text
        assert ("invented.example" in file, PAGES[0]["url"] in file) == (False, True)
