"""The command with nothing but a data folder: it starts what it needs, and leaves nothing running."""

import json
import os
import signal
import socket
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE

import httpx
import psutil
import pytest

from conclave import Client
from conclave.instance.guest import connect
from conclave_gateway.accounts.access import CSRF_HEADER
from tests.fakes.provider import CHAT_MODELS, PLAIN_ANSWER, Held
from tests.support.command import conclave, in_background, only, ready_url
from tests.support.leftovers import assert_all_end, is_alive
from tests.support.servers import SMALLEST_MODEL

PATIENCE_SECONDS = 150

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def settings(home, provider):
    return {
        "CONCLAVE_HOME": home,
        "OPENROUTER_API_KEY": provider.key,
        "CONCLAVE_OPENROUTER_URL": provider.url,
        "CONCLAVE_MODELS": ",".join(CHAT_MODELS),
    }


def family(process):
    return psutil.Process(process.pid).children(recursive=True)


def hold(provider, word):
    held = Held()
    provider.script("text", held, when=lambda request: word in request.user)
    return held


@pytest.fixture
def one_core():
    """The model's threads spin while they wait for each other, which beside other tests wastes minutes."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    yield
    os.sched_setaffinity(0, cores)


@pytest.mark.usefixtures("one_core")
def test_with_no_key_the_builtin_model_answers_and_is_reviewed(tmp_path):
    settings = {"CONCLAVE_HOME": tmp_path, "CONCLAVE_BUILTIN_MODEL": SMALLEST_MODEL}
    asked = conclave("ask", "What is the capital of France?", "--json", settings=settings)
    assert asked.returncode == 0, asked.stderr
    run = json.loads(asked.stdout)
    assert (run["mode"], bool(run["answer"])) == ("verified", True)
    assert "too_small_to_classify" in [note["code"] for note in run["diagnostics"]]
    assert {"role": "reviewer", "model": SMALLEST_MODEL} in run["players"]
    assert (run["status"], run["cost_usd"]) == ("partial", "0")
    assert any("demonstration-size" in note["message"] for note in run["diagnostics"])


def test_with_no_key_and_no_model_the_example_note_shows_its_three_faults(home, settings, monkeypatch):
    """Meanwhile, a question waits for an instance that has a model."""
    note, lease = (Path(__file__).parents[3] / "examples" / name for name in ("note.txt", "bail.txt"))
    for name in os.environ.keys() - only({}).keys():
        monkeypatch.delenv(name)
    monkeypatch.setenv("CONCLAVE_HOME", str(home))
    with ExitStack() as stack:
        with connect(builtin_model=False):
            checked = conclave("check", note, "--source", lease, "--json", settings={"CONCLAVE_HOME": home})
            asking = in_background("ask", "Why?", "--mode", "quick", settings=settings, stderr=PIPE)
            ask = stack.enter_context(asking)
            assert "Waiting for another command" in ask.stderr.readline()
        assert PLAIN_ANSWER in ask.communicate(timeout=PATIENCE_SECONDS)[0]
    run = json.loads(checked.stdout)
    assert (run["call_count"], {claim["verdict"] for claim in run["claims"]}) == (0, {"unchecked"})
    assert {each["missing"][0]: each["passage"][:9] for each in run["evidence"] if each["missing"]} == {
        "trois mois": "Article 3",
        "restent à la charge exclusive du preneur": "Article 5",
        "2 400 euros": "Article 4",
    }


def test_with_only_a_key_models_are_proposed_and_serve_once_accepted(settings, provider, tmp_path):
    settings |= {"CONCLAVE_HOME": tmp_path, "CONCLAVE_MODELS": ""}
    declined = conclave("ask", "Why?", settings=settings)
    assert declined.returncode == 1
    assert declined.stderr.count(" in, $") >= 3
    assert "--yes" in declined.stderr
    assert not provider.seen("text")
    accepted = conclave("ask", "Why?", "--mode", "quick", "--yes", settings=settings)
    assert accepted.returncode == 0, accepted.stderr
    assert PLAIN_ANSWER in accepted.stdout


def test_commands_started_together_share_an_instance_that_ends_with_the_last(settings, provider):
    held = [hold(provider, "Alpha"), hold(provider, "Beta")]
    with (
        in_background("ask", "Alpha?", "--mode", "quick", settings=settings) as alpha,
        in_background("ask", "Beta?", "--mode", "quick", settings=settings) as beta,
    ):
        assert all(call.arrived.wait(PATIENCE_SECONDS) for call in held)
        starter, guest = (0, 1) if family(alpha) else (1, 0)
        commands = [alpha, beta]
        started = family(commands[starter])
        assert not family(commands[guest])
        for turn in (starter, guest):
            held[turn].release()
            assert PLAIN_ANSWER in commands[turn].communicate()[0]
            assert commands[turn].returncode == 0
    assert not any(map(is_alive, started))


def test_a_killed_ask_leaves_nothing_running(settings, provider):
    held = hold(provider, "Gamma")
    with in_background("ask", "Gamma?", "--mode", "quick", settings=settings) as ask:
        assert held.arrived.wait(PATIENCE_SECONDS)
        started = family(ask)
        ask.kill()
    held.release()
    assert_all_end(started)


def test_up_is_found_by_other_commands_and_keeps_its_data_across_a_kill(settings, home):
    key = json.loads(conclave("users", "add", "ada@example.org", "--json", settings=settings).stdout)[
        "api_key"
    ]
    with in_background("up", "--port", 0, settings=settings) as up:
        url = ready_url(up)
        assert httpx.get(f"{url}/readyz", trust_env=False).is_success
        link = {"token": up.stdout.readline().strip().partition(f"{url}/link#")[2]}
        preview = httpx.post(
            f"{url}/api/v1/auth/link/preview", json=link, headers={CSRF_HEADER: "1"}, trust_env=False
        )
        assert preview.json()["purpose"] == "first_admin"
        assert f"already running at {url}" in conclave("up", settings=settings).stderr
        asked = conclave(
            "ask", "Why?", "-m", "quick", "--json", settings=settings | {"CONCLAVE_API_KEY": key}
        )
        started = family(up)
        up.kill()
    with in_background("up", "--port", 0, settings=settings) as up:
        with Client(ready_url(up), key) as client:
            assert client.get(json.loads(asked.stdout)["id"]).answer == PLAIN_ANSWER
        assert_all_end(started)
        assert (home / "instance.json").stat().st_mode & 0o077 == 0
        started = family(up)
        up.send_signal(signal.SIGINT)
        assert up.wait() == 0
    assert not any(map(is_alive, started))


def test_up_names_a_port_that_is_taken(settings):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = conclave("up", "--port", port, settings=settings)
    assert refused.returncode == 1
    assert f"{port}: Address already in use" in refused.stderr


def test_on_kafka_six_processes_serve_and_one_that_dies_comes_back(settings):
    def services():
        tethered = [child for tether in psutil.Process(up.pid).children() for child in tether.children()]
        return {child.cmdline()[5]: child for child in tethered if "serve" in child.cmdline()}

    settings["CONCLAVE_ADMIN_KEY"] = "a-key-of-my-own"
    with in_background("up", "--kafka", "--port", 0, settings=settings) as up:
        url = ready_url(up)
        before = services()
        assert sorted(before) == ["analyst", "consolidator", "gateway", "roles", "router", "scout"]
        before["roles"].kill()
        with Client(url, "a-key-of-my-own") as client:
            assert client.ask("Why?", mode="verified", rules="reference").status == "completed"
        assert services()["roles"].pid != before["roles"].pid
        started = family(up)
        assert "java" in [process.name() for process in started]
        up.terminate()
        assert up.wait() == 0
    assert not any(map(is_alive, started))
