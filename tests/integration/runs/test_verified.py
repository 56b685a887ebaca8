from tests.support.api import codes

PROBLEM = {"severity": "major", "quote": "green", "description": "The sky is not green."}


async def test_a_faulted_draft_is_revised(api, provider):
    provider.script("text", "The sky is green.")
    provider.script("reviewer", {"problems": [PROBLEM]})
    provider.script(
        "revision", {"answer": "The sky is blue.", "journal": [{"problem": "P1", "outcome": "fixed"}]}
    )

    run = await api.ask()

    assert (run["status"], run["answer"], run["draft"]) == (
        "completed",
        "The sky is blue.",
        "The sky is green.",
    )
    assert (run["control_index"]["score"], run["control_index"]["level"]) == (80, "high")
    assert run["cost_usd"] == "0.003"
    assert [player["role"] for player in run["players"]] == ["builder", "reviewer", "revision"]
    assert set(codes(run)) == {"automatic_model"}
