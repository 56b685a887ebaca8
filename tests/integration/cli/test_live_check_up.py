"""`conclave doctor --live`, called in this process to spare each case an interpreter's start."""

import os
import re
from decimal import Decimal

import pytest
import typer
from typer.testing import CliRunner

from conclave.commands import doctor
from tests.fakes.provider import CHAT_MODELS, Calls, HttpError
from tests.fakes.provider.makers import FakeAzure
from tests.fakes.sources.search import EXA_KEY, FakeExa, page
from tests.support.command import only

ONE = CHAT_MODELS[0]
READS = Calls(("read_page", {"page": 2}))


@pytest.fixture
def check_up(provider, tmp_path, monkeypatch):
    app = typer.Typer()
    app.command()(doctor.command)
    monkeypatch.setattr(doctor.logging, "disable", lambda: None)

    def check_up(*arguments, **settings):
        hosted = {"OPENROUTER_API_KEY": provider.key, "CONCLAVE_OPENROUTER_URL": provider.url}
        variables = dict.fromkeys(os.environ) | only({"CONCLAVE_HOME": tmp_path} | hosted | settings)
        done = CliRunner().invoke(app, arguments, env=variables, catch_exceptions=False)
        done.lines = {subject: f"{verdict} {rest}" for verdict, subject, rest in rows(done.stdout)}
        return done

    return check_up


def rows(report):
    return [line.split(maxsplit=2) for line in report.splitlines()]


def paid(provider):
    return [request.role for request in provider.requests if request.role != "catalogue"]


def test_nothing_is_paid_before_the_cost_is_accepted(check_up, provider):
    done = check_up("--live")
    assert (done.exit_code, paid(provider)) == (1, [])
    assert Decimal(re.search(r"at most \$([\d.]+)", done.stderr)[1]) > 0
    assert "--yes" in done.lines["Live"]


def test_each_kind_of_call_is_made_once_and_its_cost_is_told(check_up, provider):
    provider.script("tools", READS, "The council.")
    with FakeExa() as exa:
        exa.pages = [page("https://example.org/budget")]
        done = check_up("--live", "--yes", "--model", ONE, EXA_API_KEY=EXA_KEY, CONCLAVE_EXA_URL=exa.url)
    assert (done.exit_code, paid(provider)) == (0, ["text", "doctor", "tools", "tools", "embedding"])
    assert [done.lines[kind][:2] for kind in ("Stream", "Schema", "Tools", "Embedding", "Search")] == [
        "ok"
    ] * 5
    assert done.lines["Law"] == "warning Not tried: no service is set."
    assert "plus Exa, with no listed price" in done.stderr
    assert Decimal(re.search(r"\$([\d.]+)", done.lines["Cost"])[1]) >= Decimal("0.011")


def test_each_fault_is_named_and_no_key_is_repeated(check_up, provider):
    provider.script("text", HttpError(401, f"No such key: {provider.key}"))
    provider.script("doctor", "Paris.")
    provider.script("tools", "I cannot read.")
    with FakeExa() as exa:
        done = check_up(
            "--live", "-y", CONCLAVE_MODELS=ONE, EXA_API_KEY="exa-wrong", CONCLAVE_EXA_URL=exa.url
        )
    verdicts = [done.lines[kind].split()[0] for kind in ("Stream", "Schema", "Tools", "Embedding", "Search")]
    assert (done.exit_code, verdicts) == (1, ["failure", "warning", "warning", "ok", "failure"])
    assert "[bad_key]" in done.lines["Stream"]
    assert [key for key in (provider.key, "exa-wrong") if key in done.output] == []


def test_a_declared_deployment_is_tried_and_its_quirks_are_reported(check_up):
    with FakeAzure() as azure:
        azure.script("tools", READS, "The council.")
        own = {"OPENROUTER_API_KEY": "", "CONCLAVE_LLM_URL": azure.url, "CONCLAVE_MODELS": "my-deployment"}
        done = check_up("--live", "--yes", **own)
    assert done.lines["Tools"].endswith("max_completion_tokens, no_temperature, tools_without_reasoning.")
    assert done.lines["Embedding"].startswith("warning Not tried")
    assert done.lines["Cost"].startswith("ok $")


def test_a_model_that_no_server_lists_is_named_before_any_call(check_up, provider):
    done = check_up("--live", "--yes", "--model", "alpha/absent")
    assert (done.exit_code, paid(provider)) == (1, [])
    assert "No server lists alpha/absent" in done.lines["Live"]
