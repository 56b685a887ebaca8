"""`migrate`, `users add`, `serve` and `doctor` on an operator's own servers."""

import asyncio
import json
import socket
import subprocess
import sys

import pytest

from tests.support.command import conclave


@pytest.fixture
def closed_address():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{closed.getsockname()[1]}"


def test_migrate_applies_once(postgres):
    settings = {"CONCLAVE_DATABASE_URL": postgres.create_database()}
    assert "Applied 0001" in conclave("migrate", settings=settings).stdout
    assert conclave("migrate", settings=settings).stdout == "Up to date.\n"


async def test_users_add_gives_a_working_key_once(instance):
    settings = {"CONCLAVE_DATABASE_URL": instance.runtime.settings.database_url.get_secret_value()}
    line = ["users", "add", "Grace@Example.org", "--admin", "--events", "--json"]
    added = await asyncio.to_thread(conclave, *line, settings=settings)
    me = await instance.client(json.loads(added.stdout)["api_key"]).json("/me")
    assert (me["email"], me["is_admin"], me["events_enabled"]) == ("grace@example.org", True, True)
    again = await asyncio.to_thread(conclave, *line, settings=settings)
    assert (again.returncode, again.stdout) == (1, "")
    assert "already has an account" in again.stderr


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"KAFKA_BOOTSTRAP": ""}, "CONCLAVE_KAFKA_BOOTSTRAP is not set"),
        ({"REDIS_URL": ""}, "CONCLAVE_REDIS_URL is not set"),
        ({"KAFKA_SASL_MECHANISM": "PLAIN", "KAFKA_USERNAME": "conclave"}, "set CONCLAVE_KAFKA_PASSWORD"),
        ({"KAFKA_CA_FILE": "absent.pem"}, "CONCLAVE_KAFKA_CA_FILE is invalid"),
        ({}, "PostgreSQL is unavailable. Check CONCLAVE_DATABASE_URL"),
    ],
)
def test_a_service_that_cannot_start_names_the_setting_in_one_line(closed_address, changes, named):
    settings = {
        "DATABASE_URL": f"postgresql://{closed_address}/conclave",
        "REDIS_URL": f"redis://{closed_address}",
        "KAFKA_BOOTSTRAP": closed_address,
    }
    variables = {f"CONCLAVE_{name}": value for name, value in (settings | changes).items()}
    refused = conclave("serve", "consolidator", "--host", "127.0.0.1", "--port", 0, settings=variables)
    (line,) = refused.stderr.splitlines()
    assert (refused.returncode, named in line) == (1, True)


def test_migrate_starts_no_database_of_its_own_for_a_deployment(closed_address, tmp_path):
    settings = {"CONCLAVE_KAFKA_BOOTSTRAP": closed_address, "CONCLAVE_HOME": tmp_path}
    assert conclave("migrate", settings=settings).stderr == "Error: CONCLAVE_DATABASE_URL is not set.\n"


def test_a_malformed_database_address_is_named_but_not_repeated():
    refused = conclave("migrate", settings={"CONCLAVE_DATABASE_URL": "me:secret@database"})
    assert "CONCLAVE_DATABASE_URL must look like" in refused.stderr
    assert "secret" not in refused.stderr


def test_doctor_passes_working_servers_and_says_how_to_get_tesseract(environment, tmp_path):
    checked = conclave("doctor", settings=environment() | {"CONCLAVE_HOME": tmp_path, "PATH": tmp_path})
    assert checked.returncode == 0, checked.stdout
    assert "Version 18" in checked.stdout
    assert "OpenRouter lists" in checked.stdout
    assert "apt install tesseract-ocr tesseract-ocr-fra" in checked.stdout


def test_doctor_names_every_server_that_is_down_and_no_secret(closed_address, tmp_path):
    settings = {
        "CONCLAVE_HOME": tmp_path,
        "CONCLAVE_URL": f"http://{closed_address}",
        "CONCLAVE_DATABASE_URL": f"postgresql://me:secret@{closed_address}/conclave",
        "CONCLAVE_REDIS_URL": f"redis://:secret@{closed_address}",
        "CONCLAVE_KAFKA_BOOTSTRAP": closed_address,
        "CONCLAVE_LLM_URL": f"http://{closed_address}/v1",
        "CONCLAVE_LLM_KEY": "secret",
    }
    checked = conclave("doctor", settings=settings)
    failed = [line.split()[1] for line in checked.stdout.splitlines() if line.startswith("failure")]
    assert (checked.returncode, failed) == (1, ["Instance", "PostgreSQL", "Redis", "Kafka", "Models"])
    assert "secret" not in checked.stdout + checked.stderr


def test_help_lists_the_commands_without_importing_them():
    line = [sys.executable, "-X", "importtime", "-m", "conclave", "--help"]
    helped = subprocess.run(line, capture_output=True, text=True)
    assert "Ask a question" in helped.stdout
    assert "conclave_shared" not in helped.stderr
