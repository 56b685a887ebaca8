"""Apache Kafka as one node, both broker and controller."""

import base64
import shutil
import socket
import struct
import subprocess
import uuid
from collections.abc import Mapping
from pathlib import Path

from conclave.errors import ConclaveError
from conclave.stack.kafka_jars import find_java, kafka_jars
from conclave.stack.private import LOOPBACK, free_port, write_private
from conclave.stack.server import Launch, Server

_JAVA_OPTIONS = [
    "-Xms64m",
    "-Xmx512m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Djava.net.preferIPv4Stack=true",
    "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
]
_SMALL_NODE = {
    "process.roles": "broker,controller",
    "node.id": "1",
    "controller.listener.names": "CONTROLLER",
    "inter.broker.listener.name": "PLAINTEXT",
    "listener.security.protocol.map": "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT",
    "log.dirs": "data",
    "log.cleaner.dedupe.buffer.size": "4194304",
    "log.index.size.max.bytes": "1048576",
    "offsets.topic.num.partitions": "1",
    "offsets.topic.replication.factor": "1",
    "transaction.state.log.replication.factor": "1",
    "transaction.state.log.min.isr": "1",
    "group.initial.rebalance.delay.ms": "0",
    "broker.heartbeat.interval.ms": "250",
    "broker.session.timeout.ms": "9000",
}
# ApiVersions, version 0, with no client id: the broker answers it only once it serves requests.
_GREETING = struct.pack(">ihhih", 10, 18, 0, 1, -1)


class Kafka(Server):
    """`properties` holds the broker's settings, listeners included, and is read at each start."""

    name = "Kafka"

    def __init__(self, folder: Path, properties: Mapping[str, str] | None = None) -> None:
        super().__init__(folder)
        self.bootstrap = f"{LOOPBACK}:{self.port}"
        controller = f"{LOOPBACK}:{free_port()}"
        self.properties = {
            **_SMALL_NODE,
            "listeners": f"PLAINTEXT://{self.bootstrap},CONTROLLER://{controller}",
            "controller.quorum.voters": f"1@{controller}",
            **(properties or {}),
        }

    def wipe(self) -> None:
        """Lose every topic and offset. A broker that was running comes back empty."""
        was_running = self.is_running
        self.stop()
        shutil.rmtree(self.folder / "data", ignore_errors=True)
        if was_running:
            self.start()

    def prepare(self) -> Launch:
        java = [str(find_java()), *_JAVA_OPTIONS, "-cp", str(kafka_jars() / "*")]
        lines = [f"{name}={value}\n" for name, value in self.properties.items()]
        write_private(self.folder / "server.properties", "".join(lines))
        if not (self.folder / "data" / "meta.properties").exists():
            self._format_storage(java)
        return Launch([*java, "kafka.Kafka", "server.properties"], self.folder)

    def environment(self) -> dict[str, str]:
        return {"CONCLAVE_KAFKA_BOOTSTRAP": self.bootstrap}

    def is_ready(self) -> bool:
        try:
            with socket.create_connection((LOOPBACK, self.port), timeout=5) as connection:
                connection.sendall(_GREETING)
                return bool(connection.recv(4096))
        except OSError:
            return False

    def _format_storage(self, java: list[str]) -> None:
        cluster = base64.urlsafe_b64encode(uuid.uuid4().bytes).decode().rstrip("=")
        tool = ["kafka.tools.StorageTool", "format", f"--cluster-id={cluster}", "--config=server.properties"]
        formatted = subprocess.run([*java, *tool], cwd=self.folder, capture_output=True, text=True)
        if formatted.returncode != 0:
            raise ConclaveError(f"Kafka could not format {self.folder}:\n{formatted.stderr[-2000:]}")
