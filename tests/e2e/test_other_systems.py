"""Conclave on Kafka, seen through a client, a collector and commands that are not its own."""

import asyncio
import json
import os
import sys
from pathlib import Path
from uuid import uuid4

import pytest
from confluent_kafka import Consumer, Producer

from conclave.hosting.installation import SERVICES
from conclave.stack.kafka import Kafka
from conclave_shared.bus.interface import BusError
from tests.fakes.provider import PLAIN_ANSWER
from tests.support.api import eventually
from tests.support.instances import embedded, free_port

EXAMPLE = Path(__file__).parents[2] / "examples/ask_over_kafka.py"


def exchange(config, prefix, key, *records):
    """Publishes (value, headers) records, and returns the answer keyed by `key`."""
    producer = Producer(config)
    for value, headers in records:
        producer.produce(f"{prefix}.questions", value, key=key, headers=headers)
    assert producer.flush(60) == 0
    consumer = Consumer(config | {"group.id": uuid4().hex, "auto.offset.reset": "earliest"})
    consumer.subscribe([f"{prefix}.answers"])
    try:
        return next(
            record for _ in range(500) if (record := consumer.poll(0.2)) and record.key() == key.encode()
        )
    finally:
        consumer.close()


async def python(cluster, *arguments):
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, env=os.environ | cluster.variables, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    assert process.returncode == 0
    return output.decode()


async def test_one_trace_crosses_all_six_services_and_holds_no_text(cluster, kafka, collector, provider):
    asker, key, trace_id = await cluster.user(events=True), uuid4().hex, uuid4().hex
    headers = {"ce_specversion": "1.0", "ce_id": key, "ce_source": "urn:crm", "ce_type": "asked"}
    headers["ce_traceparent"] = f"00-{trace_id}-00000000000000a1-01"
    question = {
        "account": asker.account.email,
        "question": "What is the zucchini clause?",
        "grounding": "always",
        "documents": [{"name": "lease.txt", "text": "The zucchini clause forbids gardens."}],
    }
    config, prefix = {"bootstrap.servers": kafka.bootstrap}, cluster.variables["CONCLAVE_TOPIC_PREFIX"]

    record = await asyncio.to_thread(exchange, config, prefix, key, *[(json.dumps(question), headers)] * 2)

    assert json.loads(record.value())["answer"] == PLAIN_ANSWER
    assert trace_id in dict(record.headers())["ce_traceparent"].decode()
    assert len(provider.seen("text")) == 1

    def connected():
        spans = collector.trace(trace_id)
        known = {span.id for span in spans} | {"00000000000000a1"}
        everywhere = {span.service for span in spans} == {f"conclave-{name}" for name in SERVICES}
        return everywhere and all(span.parent in known for span in spans) and spans

    spans = await eventually(connected)
    (draft,) = [span for span in spans if span.attributes.get("conclave.role") == "builder"]
    assert draft.name == f"chat {draft.attributes['gen_ai.request.model']}"
    assert draft.attributes["gen_ai.usage.input_tokens"] > 0
    assert [secret for secret in ("zucchini", provider.key) if secret in str(spans)] == []


async def test_a_bad_record_is_listed_as_a_dead_letter_and_the_next_is_answered(cluster, kafka):
    key = uuid4().hex
    good = json.dumps({"id": key, "account": "nobody@example.org", "question": "Why?"})
    records = [(b"{oops", [("odd", b"\xff"), ("null", None)]), (None, None), (good, None)]
    config, prefix = {"bootstrap.servers": kafka.bootstrap}, cluster.variables["CONCLAVE_TOPIC_PREFIX"]

    record = await asyncio.to_thread(exchange, config, prefix, key, *records)

    assert json.loads(record.value())["status"] == "refused"
    letters = json.loads(await python(cluster, "-m", "conclave", "dead-letters", "--json"))
    reasons = [letter["reason"].partition(":")[0] for letter in letters if letter["key"] == key]
    assert reasons == ["the record is not JSON", "the record is empty"]
    assert f"{prefix}.dead-letters" in await python(cluster, "-m", "conclave", "topics")


@pytest.mark.parametrize("codec", ["gzip", "snappy", "lz4", "zstd"])
async def test_compressed_records_are_read(cluster, kafka, codec):
    key, prefix = uuid4().hex, cluster.variables["CONCLAVE_TOPIC_PREFIX"]
    question = json.dumps({"id": key, "account": "nobody@example.org", "question": "Why? " * 500})
    config = {"bootstrap.servers": kafka.bootstrap, "compression.type": codec}
    record = await asyncio.to_thread(exchange, config, prefix, key, (question, None))
    assert json.loads(record.value())["status"] == "refused"


async def test_the_example_gets_its_answer(cluster, kafka):
    asker, prefix = await cluster.user(events=True), cluster.variables["CONCLAVE_TOPIC_PREFIX"]
    assert PLAIN_ANSWER in await python(
        cluster, EXAMPLE, kafka.bootstrap, asker.account.email, "Why?", prefix
    )


@pytest.fixture
def sasl_bootstrap(tmp_path):
    broker, address = Kafka(tmp_path), f"127.0.0.1:{free_port()}"
    login = 'org.apache.kafka.common.security.plain.PlainLoginModule required user_app="sesame";'
    protocols = broker.properties["listener.security.protocol.map"]
    broker.properties |= {
        "listeners": f"{broker.properties['listeners']},SASL_PLAINTEXT://{address}",
        "listener.security.protocol.map": f"{protocols},SASL_PLAINTEXT:SASL_PLAINTEXT",
        "sasl.enabled.mechanisms": "PLAIN",
        "listener.name.sasl_plaintext.plain.sasl.jaas.config": login,
    }
    with broker:
        yield address


async def test_both_sides_go_through_sasl(environment, provider, sasl_bootstrap):
    login = {"kafka_sasl_mechanism": "PLAIN", "kafka_username": "app", "kafka_password": "sesame"}
    variables = environment(kafka_bootstrap=sasl_bootstrap, **login)
    config = {"bootstrap.servers": sasl_bootstrap, "security.protocol": "SASL_PLAINTEXT"}
    config |= {"sasl.mechanism": "PLAIN", "sasl.username": "app", "sasl.password": "sesame"}
    async with embedded(variables) as instance:
        asker, prefix = await instance.user(events=True), variables["CONCLAVE_TOPIC_PREFIX"]
        question = json.dumps({"id": "q", "account": asker.account.email, "question": "Why?"})
        record = await asyncio.to_thread(exchange, config, prefix, "q", (question, None))
    assert json.loads(record.value())["answer"] == PLAIN_ANSWER

    with pytest.raises(BusError, match="CONCLAVE_KAFKA_BOOTSTRAP") as refused:
        async with embedded(variables | {"CONCLAVE_KAFKA_PASSWORD": "wrong-password"}):
            pass
    assert "wrong-password" not in str(refused.value)


async def test_a_question_of_an_aborted_transaction_is_never_run(cluster, kafka, provider):
    ada, prefix = await cluster.user(events=True), cluster.variables["CONCLAVE_TOPIC_PREFIX"]
    config, key = {"bootstrap.servers": kafka.bootstrap}, uuid4().hex

    def question(question_id, text):
        return json.dumps(
            {"id": question_id, "account": ada.account.email, "question": text, "mode": "quick"}
        )

    def abort_then_ask():
        producer = Producer(config | {"transactional.id": key})
        producer.init_transactions(60)
        producer.begin_transaction()
        producer.produce(f"{prefix}.questions", question("aborted", "Withdrawn?"), key=key)
        assert producer.flush(60) == 0
        producer.abort_transaction(60)
        exchange(config, prefix, key, (question(key, "Meant?"), {}))  # The same key, so it is read after.

    await asyncio.to_thread(abort_then_ask)
    assert [run["question"] for run in (await ada.json("/runs"))["items"]] == ["Meant?"]
