"""The wheel as the Dockerfile installs it, run with the commands and settings that Compose gives."""

import json
import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from aiokafka.admin import AIOKafkaAdminClient
from aiokafka.admin.config_resource import ConfigResource, ConfigResourceType
from prometheus_client.parser import text_string_to_metric_families

from conclave import Client
from conclave.hosting.installation import SERVICES
from conclave.stack.kafka_jars import KAFKA_VERSION
from conclave.stack.probe import local_get
from conclave_shared.environment.settings import Settings
from tests.e2e.deploy.compose import Container, broker_of, run_compose_config, services_of, settings_of
from tests.e2e.deploy.image import ROOT, build_image
from tests.fakes.provider import CHAT_MODELS, HttpError
from tests.support.api import eventually
from tests.support.documents import FACT, finding, note

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module")
def services(tmp_path_factory, postgres, provider_server):
    return services_of(
        tmp_path_factory.mktemp("compose"),
        POSTGRES_PASSWORD=urlsplit(postgres.url).password,
        OPENROUTER_API_KEY=provider_server.key,
        CONCLAVE_OPENROUTER_URL=provider_server.url,
        CONCLAVE_MODELS=",".join(CHAT_MODELS),
        CONCLAVE_TOPIC_PREFIX="composed",
        CONCLAVE_TOPIC_PARTITIONS="2",
        CONCLAVE_TOPIC_RETENTION_HOURS="5",
    )


@pytest.fixture(scope="module")
def containers(services, tmp_path_factory, postgres, redis_server):
    folder = tmp_path_factory.mktemp("containers")
    kafka, database = broker_of(services["kafka"], folder / "kafka"), urlsplit(postgres.create_database())
    addresses = {
        "conclave@postgres:5432/conclave": f"{database.username}@127.0.0.1:{database.port}{database.path}",
        "redis://redis:6379/0": redis_server.url,
        "kafka:19092": kafka.bootstrap,
    }
    with ExitStack() as stack:
        stack.callback(kafka.stop)
        kafka.launch()
        programs = build_image(folder / "image")
        kafka.wait_until_ready()
        migration = Container(folder / "migrate", services["migrate"], programs, addresses)
        migrated = migration.execute("conclave", *services["migrate"]["command"])
        assert migrated.returncode == 0, migrated.stderr
        running = {name: Container(folder / name, services[name], programs, addresses) for name in SERVICES}
        for container in running.values():
            stack.callback(container.stop)
            container.launch()
        for container in running.values():
            stack.callback(container.ask_to_stop)
            container.wait_until_ready()
        yield running


@pytest.fixture(scope="module")
def client(containers):
    added = containers["gateway"].execute("conclave", "users", "add", "ada@example.org", "--admin", "--json")
    with Client(containers["gateway"].url, json.loads(added.stdout)["api_key"]) as client:
        yield client


def metric(container, name, **labels):
    families = text_string_to_metric_families(local_get(container.port, "/metrics").decode())
    samples = (sample for family in families for sample in family.samples if sample.name == name)
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def test_compose_names_the_one_setting_that_it_cannot_do_without(tmp_path):
    refused = run_compose_config(tmp_path)
    assert (refused.returncode, "POSTGRES_PASSWORD" in refused.stderr) == (1, True)


def test_a_secret_goes_only_where_it_is_needed_and_ports_stay_on_loopback(tmp_path):
    secrets = dict.fromkeys(("POSTGRES_PASSWORD", "EXA_API_KEY", "CONCLAVE_OIDC_CLIENT_SECRET"), "secret")
    services = services_of(tmp_path, COMPOSE_PROFILES="tracing", **secrets)
    assert [name for name in SERVICES if "EXA_API_KEY" in settings_of(services[name])] == ["scout"]
    assert [n for n in SERVICES if "CONCLAVE_OIDC_CLIENT_SECRET" in settings_of(services[n])] == ["gateway"]
    published = {name: port["host_ip"] for name in services for port in services[name].get("ports", ())}
    assert published == dict.fromkeys(("gateway", "kafka", "jaeger"), "127.0.0.1")


def test_the_example_for_ollama_names_a_service_of_the_same_network(tmp_path):
    example = re.search(r"#COMPOSE_PROFILES=ollama\n(#\w+=.+\n)+", (ROOT / ".env.example").read_text())[0]
    settings = dict(line.removeprefix("#").split("=") for line in example.splitlines())
    services = services_of(tmp_path, POSTGRES_PASSWORD="secret", **settings)
    ollama = services[urlsplit(settings_of(services["roles"])["CONCLAVE_LLM_URL"]).hostname]
    assert (ollama["networks"], "ports" in ollama) == (services["roles"]["networks"], False)


def test_services_outlast_their_calls_and_kafka_is_the_tested_one(services):
    (grace,) = {services[name]["stop_grace_period"] for name in SERVICES}
    minutes, seconds = map(int, re.fullmatch(r"(\d+)m(\d+)s", grace).groups())
    assert minutes * 60 + seconds > Settings.model_fields["local_call_timeout_seconds"].default
    assert services["kafka"]["image"] == f"apache/kafka:{KAFKA_VERSION}"


def test_every_service_is_healthy_and_the_wheel_serves_the_web_app(containers):
    assert [name for name, container in containers.items() if not container.is_healthy()] == []
    with httpx.Client(base_url=containers["gateway"].url, trust_env=False) as browser:
        script = re.search(r'src="(/assets/[^"]+\.js)"', browser.get("/").text)[1]
        assert "javascript" in browser.get(script).headers["content-type"]


async def test_topics_follow_the_settings_and_are_those_that_the_command_lists(containers):
    gateway = containers["gateway"]
    admin = AIOKafkaAdminClient(bootstrap_servers=gateway.settings["CONCLAVE_KAFKA_BOOTSTRAP"])
    await admin.start()
    try:
        topics = [topic for topic in await admin.describe_topics() if not topic["is_internal"]]
        groups = [name for name, _ in await admin.list_consumer_groups()]
        answers = ConfigResource(ConfigResourceType.TOPIC, "composed.answers", {"retention.ms": None})
        (described,) = await admin.describe_configs([answers])
    finally:
        await admin.close()
    listed = gateway.execute("conclave", "topics").stdout
    assert {topic["topic"] for topic in topics} == set(re.findall(r"  topic +(\S+)", listed))
    assert set(groups) == set(re.findall(r"  group +(\S+)", listed))
    assert {len(topic["partitions"]) for topic in topics} == {2}
    assert described.resources[0][4][0][:2] == ("retention.ms", str(5 * 3_600_000))


async def test_a_run_shows_in_the_backlog_then_in_the_metrics_and_logs(
    containers, client, provider, tmp_path
):
    analyst, roles = containers["analyst"], containers["roles"]
    provider.script("analyst", note(finding(1)))
    provider.script("text", "La caution est de 4 200 euros [D1 p. 1].")
    (lease := tmp_path / "bail.txt").write_text(FACT)
    document, spent = client.upload(lease), metric(roles, "conclave_cost_usd_total")

    analyst.stop()
    assert not analyst.is_healthy()
    run = client.start("Quelle est la caution ?", document_ids=[document.id], rules="reference")
    await eventually(lambda: metric(containers["gateway"], "conclave_backlog", stage="analyst") >= 1)
    analyst.start()

    assert client.wait(run.id, 120).status == "completed"
    assert metric(analyst, "conclave_stage_seconds_count", stage="analyst", kind="run") == 1
    assert metric(roles, "conclave_cost_usd_total") - spent == pytest.approx(0.002)
    lines = [json.loads(line) for line in roles.log.read_text().splitlines()]
    assert any(line.get("run_id") == str(run.id) for line in lines)
    assert [name for name, each in containers.items() if provider.key in each.log.read_text()] == []


def test_a_failure_is_counted_under_its_cause(containers, client, provider):
    provider.script("text", HttpError(402))
    run = client.ask("Why is the sky blue?", mode="quick")
    assert metric(containers["roles"], "conclave_stage_failures_total", code=run.failure.code) == 1
