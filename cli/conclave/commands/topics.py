"""Print the Kafka topics, and the ACLs that each party needs."""

from collections.abc import Iterator

from conclave.instance.serving import settings_of
from conclave.terminal import show
from conclave_shared.bus.kafka import USUAL_REPLICATION
from conclave_shared.bus.topics import STAGES, Topics
from conclave_shared.environment.settings import KafkaSettings


def command() -> None:
    settings = settings_of(KafkaSettings)
    topics = Topics(settings.topic_prefix)
    rows = [("PRINCIPAL", "RESOURCE", "NAME", "OPERATIONS"), *_acls(topics)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        show("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    copies = settings.topic_replication or f"{USUAL_REPLICATION} (less on a smaller cluster)"
    show(
        f"\nA missing topic is created with {settings.topic_partitions} partitions, a replication factor of "
        f"{copies} and {settings.topic_retention_hours} hours of retention. "
        "Create them yourself to do without the Create operation."
    )
    show(
        f"\nWhoever can write to {topics.questions} can spend as any account enabled for events, and whoever "
        f"can read {topics.answers} sees their answers. An account's own answer topic needs the same ACLs."
    )


def _acls(topics: Topics) -> Iterator[tuple[str, str, str, str]]:
    for stage in STAGES:
        yield "conclave", "topic", topics.stage(stage), "Create, Describe, Read, Write"
    yield "conclave", "topic", topics.questions, "Create, Describe, Read"
    yield "conclave", "topic", topics.answers, "Create, Describe, Write"
    yield "conclave", "topic", topics.dead_letters, "Create, Describe, Write"
    for service in ("gateway", *STAGES):
        yield "conclave", "group", topics.group(service), "Read"
    yield "askers", "topic", topics.questions, "Write"
    yield "askers", "topic", topics.answers, "Read"
    yield "operators", "topic", topics.dead_letters, "Describe, Read"
