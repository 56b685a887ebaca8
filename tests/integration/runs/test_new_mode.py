"""A mode takes one declaration, one handler and one prompt."""

from conclave_roles.materials import question_of
from conclave_roles.service import HANDLERS
from conclave_shared.configuration.casting import cast
from conclave_shared.configuration.prompts import register_prompts
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.modes import MODES, AnnouncedRange, ModeDeclaration
from conclave_shared.stages.asking import ask_text
from tests.support.api import ok

HAIKU = ModeDeclaration(
    {"builder": "writing"}, search="never", announced=AnnouncedRange.around("0.02", 3), interfaces=("chat",)
)
PROMPT = "Answer with a haiku."


async def haiku(run):
    brief = run.brief("haiku", question_of(run.case_file))
    return Deliberation(text=(await ask_text(run.work, "haiku", cast(run.setup, "builder"), brief)).text)


async def test_a_toy_mode_runs_through_the_api(own_instance, provider, monkeypatch, tmp_path):
    api = own_instance.admin
    refused = await api.post("/runs", json={"question": "Why?", "mode": "haiku"})
    assert (refused.status_code, "'verified'" in refused.text) == (422, True)

    monkeypatch.setitem(MODES, "haiku", HAIKU)
    monkeypatch.setitem(HANDLERS, "haiku", haiku)
    (tmp_path / "haiku.md").write_text(PROMPT)
    await register_prompts(own_instance.database, "roles", tmp_path, {})
    provider.script("text", "Short waves scatter first.")

    run = await api.ask(mode="haiku", grounding="always")

    assert (run["status"], run["mode"], run["answer"]) == ("completed", "haiku", "Short waves scatter first.")
    assert (run["milestones"], run["grounding_status"]) == (
        [{"name": "writing", "state": "done"}],
        "non_requis",
    )
    assert PROMPT in provider.seen("text")[0].system
    assert (await api.json("/modes"))[-1]["cost_usd"] == {"low": "0.02", "high": "0.02"}
    assert ok(await api.get(f"{api.url}/v1/models"))["data"][-1]["id"] == "conclave/haiku"
