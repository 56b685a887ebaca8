"""`conclave council` against an instance that is already running."""

import asyncio
import json
import os
import subprocess
import webbrowser

import pytest
from typer.testing import CliRunner

from conclave.main import build_app
from tests.fakes.provider import HttpError
from tests.support.command import COMMAND, only
from tests.support.documents import finding, note
from tests.support.panels import FRAMING, VERDICT, script_council

QUESTION = "Should we raise the price?"


@pytest.fixture
def settings(api, provider, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script_council(provider)
    provider.script("analyst", note(finding(1, "We are four people.", statement="They are four.")))
    return {"CONCLAVE_URL": api.url, "CONCLAVE_API_KEY": api.key, "CONCLAVE_HOME": str(tmp_path / ".home")}


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


@pytest.fixture
def council(settings, opened):
    async def invoke(*arguments):
        line = ["council", *map(str, arguments)]
        return await asyncio.to_thread(CliRunner().invoke, build_app("council"), line, env=settings)

    return invoke


async def test_files_are_shown_then_sent_and_the_report_is_opened(council, provider, tmp_path, opened):
    (tmp_path / "CLAUDE.md").write_text("We are four people.")
    (tmp_path / "price.md").write_text("Billing password: hunter2")
    (tmp_path / "offer.txt").write_text("Forty euros a month.")

    asked = await council(QUESTION, "--yes", "--file", "offer.txt", "--out", "reports/may", "--json")

    assert [each["name"] for each in json.loads(asked.stdout)["documents"]] == ["offer.txt", "CLAUDE.md"]
    assert asked.stderr.index("  CLAUDE.md") < asked.stderr.index("Sending")
    assert "hold a secret: price.md" in asked.stderr
    assert not any("hunter2" in request.prompt for request in provider.requests)
    report, transcript = sorted((tmp_path / "reports/may").iterdir())
    assert transcript.name == report.name.replace("report", "transcript").replace(".html", ".md")
    assert all(VERDICT["recommendation"] in file.read_text() for file in (report, transcript))
    assert opened == [report.as_uri()]


@pytest.mark.parametrize("flags", [[], ["--no-scan", "--yes"]], ids=["nobody to agree", "no scan"])
async def test_nothing_is_sent_without_consent(council, tmp_path, opened, flags):
    (tmp_path / "CLAUDE.md").write_text("We are four people.")
    asked = await council(QUESTION, "--json", "--no-open", *flags)
    assert (json.loads(asked.stdout)["documents"], opened) == ([], [])
    assert ("Pass --yes" in asked.stderr) == (not flags)


async def test_a_failed_chair_leaves_the_advice_and_a_way_to_resume(council, provider, tmp_path):
    provider.script("chair", HttpError(402))
    failed = await council(QUESTION)
    (transcript,) = tmp_path.glob("council-transcript-*.md")
    assert "Advice number 5." in transcript.read_text()

    provider.script("chair", VERDICT)
    resumed = await council("--resume", str(failed.exception).split()[-1])

    assert (failed.exit_code, resumed.exit_code, len(provider.seen("text"))) == (1, 0, 5)
    assert VERDICT["first_step"] in transcript.read_text()

    transcript.write_text("Another council's")
    await council("--resume", str(failed.exception).split()[-1])
    assert (transcript.read_text(), len(list(tmp_path.glob("*.md")))) == ("Another council's", 2)


@pytest.mark.parametrize("arguments", [[], [" "], [QUESTION, "--method", "triz"], [QUESTION, "--out", "a/b"]])
async def test_a_bad_command_line_costs_nothing(council, provider, tmp_path, arguments):
    (tmp_path / "a").write_text("A file, not a folder.")
    assert (await council(*arguments)).exit_code != 0
    assert provider.requests == []


async def test_at_a_terminal_files_can_be_declined_and_one_question_is_asked(settings, provider, tmp_path):
    (tmp_path / "CLAUDE.md").write_text("We are four people.")
    provider.script("framer", FRAMING | {"too_vague": True, "clarifying_question": "The price of what?"})
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as keys, os.fdopen(terminal) as stdin:
        keys.write(b"n\nOf the yearly plan\n")
        line = [*COMMAND, "council", QUESTION, "--no-open", "--json"]
        asked = await asyncio.to_thread(
            subprocess.run, line, env=only(settings), stdin=stdin, capture_output=True, text=True
        )
    run = json.loads(asked.stdout)
    assert asked.stderr.count("The price of what?") == 1
    assert (run["documents"], run["request"]["clarification"]) == ([], "Of the yearly plan")
    assert all(
        "The price of what?\n\nReply: Of the yearly plan" in request.user for request in provider.seen("text")
    )
