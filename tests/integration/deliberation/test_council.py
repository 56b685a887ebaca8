"""Mode `council`, when every model behaves."""

from tests.support.panels import script_council


async def test_a_council_frames_advises_reviews_and_decides(api, provider):
    script_council(provider)
    run = await api.ask(mode="council")
    assert (run["status"], run["control_index"], run["cost_usd"]) == ("completed", None, "0.012")
    roles = ["framer", *["text"] * 5, *["council_reviewer"] * 5, "chair"]
    assert [request.role for request in provider.requests] == roles
    assert [line for line in run["answer"].splitlines() if line.startswith("## ")] == [
        "## Agreements",
        "## Clashes",
        "## Blind spots",
        "## Recommendation",
        "## First step",
    ]
