"""From sources to a checked answer and its receipt."""

import json

import pytest

from tests.fakes.provider import HttpError
from tests.fakes.sources.search import page
from tests.support.api import codes
from tests.support.command import conclave
from tests.support.grounding import script_scout

SOUND = "Prices rose by 1.8 % over the year [S1]."
INVENTED = "Prices fell [S7]. See https://invented.example/report [S8]."


@pytest.fixture(autouse=True)
def three_sources(empty_sources, provider, exa):
    exa.pages = [page(f"https://www.{host}/prix") for host in ("insee.fr", "oecd.org", "who.int")]
    script_scout(provider)


async def test_a_draft_with_many_bad_citations_is_rewritten_once_before_its_review(api, provider):
    provider.script("text", INVENTED, SOUND)
    run = await api.ask(grounding="always")
    assert (run["status"], run["answer"], codes(run, "reservation")) == (
        "partial",
        SOUND,
        ["draft_rewritten"],
    )
    assert {each["kind"] for each in run["draft_violations"]} == {"unknown_reference", "unknown_url"}
    assert "https://invented.example/report" in provider.seen("text")[1].user
    assert "Prices fell" not in provider.seen("reviewer")[0].user


@pytest.mark.parametrize("second", [INVENTED, HttpError(400)])
async def test_what_the_rewrite_leaves_is_corrected_by_code(api, provider, second):
    provider.script("text", INVENTED, second)
    run = await api.ask(grounding="always")
    assert len(provider.seen("text")) == 2
    assert [bad for bad in ("[S7]", "[S8]", "invented.example") if bad in run["answer"]] == []
    assert "citation_corrected" in codes(run, "reservation")


async def test_a_figure_that_its_source_lacks_goes_to_the_reviewer_and_is_flagged(api, provider):
    claim = "Prices rose by 4.2 % over the year [S1]."
    provider.script("text", claim)
    provider.script("reviewer", {"claims": [{"quote": claim, "reference": "S1", "support": "contradicted"}]})
    provider.script("revision", {"answer": claim, "journal": [{"problem": "P1", "outcome": "pending"}]})
    run = await api.ask(grounding="always")
    (evidence,) = run["evidence"]
    assert (run["answer"], evidence["missing"], evidence["support"]) == (claim, ["4.2 %"], "contradicted")
    assert "1.8 %" in evidence["passage"]
    assert provider.seen("reviewer")[0].user.count("4.2 %") > 1
    assert [penalty["points"] for penalty in run["control_index"]["penalties"]] == [25]


async def test_the_command_verifies_a_receipt_and_names_what_was_altered(api, provider, tmp_path):
    provider.script("text", SOUND)
    receipt = await api.json(f"/runs/{(await api.ask(grounding='always'))['id']}/receipt")
    file = tmp_path / "receipt.json"
    file.write_text(json.dumps(receipt), encoding="utf-16")
    assert conclave("verify", file, settings={}).returncode == 0

    receipt["conclusion"]["control_index"]["score"] += 1
    receipt["conclusion"]["bibliography"][0]["url"] = "https://elsewhere.example"
    file.write_text(json.dumps(receipt))
    altered = conclave("verify", file, settings={})
    assert altered.returncode == 1
    assert "control_index.score differs" in altered.stdout
    assert "bibliography[0].url differs" in altered.stdout
