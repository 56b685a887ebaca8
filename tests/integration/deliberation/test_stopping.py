"""A debate or a council that is stopped still shows the answers that were paid for."""

from tests.fakes.provider import Held
from tests.support.api import eventually, ok
from tests.support.panels import FRAMING, MARKS, adviser_of, marked_answer, script_council


async def test_a_stopped_debate_shows_each_answer_and_resumes_without_asking_again(api, provider):
    provider.script("text", marked_answer)
    provider.script("arbiter", ruling := Held())
    run_id = await api.start(mode="debate")
    await ruling.wait()
    stopped = ok(await api.post(f"/runs/{run_id}/stop"))
    ruling.release()
    assert (stopped["status"], stopped["answer"]) == ("interrupted", None)
    assert {each["model"]: each["text"] for each in stopped["debate"]["proposals"]} == {
        request.model: f"{MARKS[request.model]} is the answer." for request in provider.seen("text")
    }
    ok(await api.post(f"/runs/{run_id}/resume"))
    assert ((await api.finished(run_id))["status"], len(provider.seen("text"))) == ("completed", 3)


async def test_a_debate_stopped_during_its_final_check_shows_the_ruling_as_a_draft(api, provider):
    provider.script("arbiter", {"answer": "Air scatters blue light most."})
    provider.script("checker", check := Held())
    run_id = await api.start(mode="debate", rules="reinforced", grounding="never")
    await check.wait()
    stopped = ok(await api.post(f"/runs/{run_id}/stop"))
    assert (stopped["answer"], stopped["draft"]) == (None, "Air scatters blue light most.")


async def test_a_stopped_council_shows_the_advice_given_and_that_which_was_on_its_way(api, provider):
    script_council(provider)
    provider.script(
        "text", late := Held("Late [S9]."), when=lambda request: adviser_of(request) == "executor"
    )
    run_id = await api.start(mode="council")
    await late.wait()
    await eventually(lambda: len(provider.seen("text")) == 5)
    ok(await api.post(f"/runs/{run_id}/stop"))
    late.release()

    async def all_heard():
        council = (await api.json(f"/runs/{run_id}"))["council"]
        return council and len(council["advice"]) == 5 and council

    council = await eventually(all_heard)
    assert [each["text"] for each in council["advice"]][3:] == ["Advice number 4.", "Late."]
    assert (council["framing"]["decision"], council["verdict"]) == (FRAMING["decision"], None)
    assert "Advice number 4." in (await api.get(f"/runs/{run_id}/council/transcript")).text
