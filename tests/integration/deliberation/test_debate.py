"""Mode `debate`, when every model behaves."""

from tests.fakes.provider import PLAIN_ANSWER
from tests.support.panels import marked_answer


async def test_three_answer_and_criticise_and_a_fourth_arbitrates(api, provider):
    provider.script("text", marked_answer)
    run = await api.ask(mode="debate")
    assert (run["status"], run["answer"], run["cost_usd"]) == ("completed", PLAIN_ANSWER, "0.007")
    assert [request.role for request in provider.requests] == ["text"] * 3 + ["critic"] * 3 + ["arbiter"]
    assert len({request.model for request in provider.requests}) == 4
    assert run["control_index"]["score"] == 80
    assert [milestone["state"] for milestone in run["milestones"]] == ["done"] * 3
