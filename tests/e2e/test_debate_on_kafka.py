"""A debate outlives the process that was running it."""

from collections import Counter

from tests.fakes.provider import Held
from tests.support.api import codes, eventually
from tests.support.panels import answers_in, by, marked_answer


async def test_a_killed_debate_keeps_its_labels_and_repeats_no_finished_call(cluster, provider):
    provider.script("text", marked_answer)
    provider.script("critic", critique := Held(), {}, when=by("beta/two"))
    run_id = await cluster.admin.start(mode="debate")
    await critique.wait()

    async def only_that_critique_is_open():
        return Counter(call["status"] for call in await cluster.admin.calls(run_id)) == {"ok": 5, "open": 1}

    await eventually(only_that_critique_is_open)
    await cluster.service("roles").end()
    await cluster.start("roles")
    run = await cluster.admin.finished(run_id)

    assert (run["status"], "resumed" in codes(run)) == ("completed", True)
    assert Counter(request.role for request in provider.requests) == {"text": 3, "critic": 4, "arbiter": 1}
    before, after = filter(by("beta/two"), provider.seen("critic"))
    assert before.prompt == after.prompt
    labelled = {each["label"]: each["text"] for each in run["debate"]["proposals"]}
    for judge in (*provider.seen("critic"), *provider.seen("arbiter")):
        assert answers_in(judge).items() <= labelled.items()
