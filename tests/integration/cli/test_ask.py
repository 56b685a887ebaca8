"""`conclave ask` against an instance that is already running."""

import asyncio
import json
import signal
from subprocess import PIPE

import pytest
from typer.testing import CliRunner

from conclave import ConclaveError
from conclave.main import build_app
from tests.fakes.provider import PLAIN_ANSWER, Held, HttpError
from tests.support.command import conclave, in_background


@pytest.fixture
def settings(api, tmp_path):
    return {"CONCLAVE_URL": api.url, "CONCLAVE_API_KEY": api.key, "CONCLAVE_HOME": str(tmp_path / "home")}


@pytest.fixture
def ask(settings):
    """In this process, to save each test the start of a Python."""

    async def invoke(*arguments, stdin=None):
        line = ["ask", *map(str, arguments)]
        return await asyncio.to_thread(CliRunner().invoke, build_app("ask"), line, input=stdin, env=settings)

    return invoke


async def test_milestones_go_to_stderr_and_the_banner_comes_before_the_answer(ask):
    asked = await ask("Why is the sky blue?", "--mode", "verified")
    assert asked.exit_code == 0
    assert asked.stderr.index("Writing the draft") < asked.stderr.index("Reviewing it blind")
    assert asked.stdout.startswith("Completed · verified")
    assert asked.stdout.index("Control index") < asked.stdout.index(PLAIN_ANSWER)


async def test_the_answer_precedes_each_reservation_once_and_the_notes_need_verbose(ask, provider):
    provider.script("reviewer", HttpError(400, "Refused"))
    line = ("Why?", "--mode", "verified", "--caution", "thrifty")
    plain, verbose = (await ask(*line)).stdout, (await ask(*line, "--verbose")).stdout
    assert plain.count("The review could not") == 1
    assert (
        plain.index(PLAIN_ANSWER)
        < plain.index("The review could not")
        < plain.index("“Caution” has no effect")
    )
    assert ("No model is assigned" in plain, "No model is assigned" in verbose) == (False, True)


async def test_a_failed_review_is_retried_by_the_line_that_the_answer_gives(ask, provider):
    provider.script("reviewer", HttpError(400, "Refused"))
    advice = (await ask("Why?", "--mode", "verified")).stderr
    provider.reset()
    completed = await ask(*advice.partition("conclave ask")[2].splitlines()[0].split())
    assert completed.stdout.startswith("Completed")
    assert [request.role for request in provider.requests] == ["reviewer"]


async def test_a_debate_without_a_conclusion_prints_the_answers_paid_for(ask, provider):
    provider.script("arbiter", HttpError(400, "Refused"))
    assert (await ask("Why?", "--mode", "debate")).stdout.count(f"not checked\n{PLAIN_ANSWER}") == 3


async def test_a_suggested_pack_is_shown_unless_it_is_the_one_in_use(ask, provider):
    provider.script("router", {"complexity": 1, "suggested_pack": "droit-public"})
    question = ("Who convenes a town council?", "--grounding", "never")
    assert "add --pack droit-public" in (await ask(*question)).stdout
    following = await ask(*question, "--pack", "droit-public")
    assert following.exit_code == 0 and "add --pack" not in following.stdout


async def test_json_is_the_run_and_options_reach_it(ask, api):
    options = ["-c", "Short", "-c", "In French", "--plainness", "general", "--max-cost-usd", "0.5"]
    asked = await ask("-", "--mode", "quick", "--json", *options, stdin="Pourquoi l’été ?\n")
    run = json.loads(asked.stdout)
    assert run == await api.json(f"/runs/{run['id']}")
    assert run["question"] == "Pourquoi l’été ?"
    wanted = {"criteria": ["Short", "In French"], "plainness": "general", "max_cost_usd": "0.5"}
    assert wanted.items() <= run["request"].items()


async def test_model_text_is_neither_markup_nor_escape_codes(ask, provider):
    text = "[bold]A[/red] :smile: \x1b[2J\x1b]0;title\x07 \x9b31m \u202eend"
    provider.script("text", text, text)
    shown = await ask("Why?", "--mode", "quick")
    as_json = await ask("Why?", "--mode", "quick", "--json")
    assert "[bold]A[/red] :smile:" in shown.stdout
    assert not set(shown.stdout + as_json.stdout) & set("\x1b\x07\x9b\u202e")
    assert json.loads(as_json.stdout)["answer"] == text


async def test_a_file_is_uploaded_and_read(ask, tmp_path):
    file = tmp_path / "bail de l’été.txt"
    file.write_text("The rent is 900 euros a month.")
    run = json.loads((await ask("What is the rent?", "--file", file, "--json")).stdout)
    assert run["mode"] == "analysis"
    assert [document["name"] for document in run["documents"]] == [file.name]


async def test_a_refused_file_is_named_and_no_run_starts(ask, provider, tmp_path):
    (tmp_path / "cut.pdf").write_bytes(b"%PDF-1.7\n1 0 obj")
    asked = await ask("What is the rent?", "--file", tmp_path / "cut.pdf")
    assert isinstance(asked.exception, ConclaveError)
    assert str(asked.exception).startswith("cut.pdf was refused: ")
    assert not provider.seen("text")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ([], "question"),
        (["  "], "question"),
        (["Why?", *["-c", "Short"] * 9], "criteria"),
        (["Why?", "--mode", "loud"], "--mode"),
        (["Why?", "--method", "triz"], "dossier"),
        (["Why?", "--max-cost-usd", "lots"], "max_cost_usd"),
        (["Why?", "--pack", "Mon pack"], "unaccented"),
        (["Why?", "--complete"], "--resume"),
        (["Why?", "--file", "missing.pdf"], "missing.pdf"),
    ],
)
async def test_bad_input_is_refused_before_any_instance_starts(ask, settings, tmp_path, arguments, named):
    settings["CONCLAVE_URL"] = None
    asked = await ask(*arguments)
    assert asked.exit_code == 2
    assert named in asked.stderr
    assert not (tmp_path / "home").exists()


async def test_a_failed_run_exits_1_names_its_cause_and_can_be_resumed(ask, settings, provider):
    provider.script("text", HttpError(402, "Insufficient credits"), PLAIN_ANSWER)
    failed = await asyncio.to_thread(conclave, "ask", "Why?", "-m", "quick", "--json", settings=settings)
    run = json.loads(failed.stdout)
    assert (failed.returncode, run["status"]) == (1, "failed")
    assert run["failure"]["message"] in failed.stderr
    assert "Traceback" not in failed.stderr
    assert PLAIN_ANSWER in (await ask("--resume", run["id"])).stdout


async def test_ctrl_c_stops_the_run(settings, api, provider):
    provider.script("text", Held())
    with in_background("ask", "Why?", "-m", "verified", settings=settings, stderr=PIPE) as process:
        assert "Writing the draft" in await asyncio.to_thread(process.stderr.readline)
        process.send_signal(signal.SIGINT)
        _, advice = await asyncio.to_thread(process.communicate)
    assert process.returncode == 130
    assert (await api.json(f"/runs/{advice.split()[-1]}"))["status"] == "interrupted"
