"""Ask through Kafka with confluent-kafka: python ask_over_kafka.py BOOTSTRAP ACCOUNT QUESTION [PREFIX]"""

import json
import sys
from uuid import uuid4

from confluent_kafka import Consumer, Producer


def ask(bootstrap: str, account: str, question: str, prefix: str = "conclave") -> str:
    question_id = str(uuid4())
    producer = Producer({"bootstrap.servers": bootstrap})
    producer.produce(
        f"{prefix}.questions", json.dumps({"id": question_id, "account": account, "question": question})
    )
    producer.flush()

    consumer = Consumer(
        {"bootstrap.servers": bootstrap, "group.id": question_id, "auto.offset.reset": "earliest"}
    )
    consumer.subscribe([f"{prefix}.answers"])
    while not ((record := consumer.poll(1)) and record.key() == question_id.encode()):
        pass
    consumer.close()
    run = json.loads(record.value() or b"{}")
    return (
        f"{run['status']}: {run.get('answer') or run.get('reason') or run.get('failure') or run.get('url')}"
    )


if __name__ == "__main__":
    print(ask(*sys.argv[1:]))
