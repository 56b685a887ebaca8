"""Reads docker-compose.yml through Compose itself, and runs its services as processes on loopback."""

import json
import os
import re
import subprocess

from conclave.stack.conda import conda_programs
from conclave.stack.kafka import Kafka
from conclave.stack.private import LOOPBACK, free_port
from conclave.stack.probe import answers
from conclave.stack.server import Launch, Server
from tests.e2e.deploy.image import ROOT


def run_compose_config(folder, **variables):
    """As an operator would, from .env.example and with `variables` in the shell."""
    compose = conda_programs("docker-compose", 5) / "docker-compose"
    files = ["--file", ROOT / "docker-compose.yml", "--env-file", ROOT / ".env.example"]
    return subprocess.run(
        [compose, *files, "config", "--format", "json"],
        env={"HOME": str(folder), "DOCKER_HOST": f"unix://{folder}/no-engine", **variables},
        capture_output=True,
        text=True,
    )


def services_of(folder, **variables):
    configured = run_compose_config(folder, **variables)
    assert (configured.returncode, configured.stderr) == (0, "")
    return json.loads(configured.stdout)["services"]


def settings_of(service):
    return {name: value for name, value in service["environment"].items() if value is not None}


def broker_of(service, folder):
    """Kafka with the properties that its image derives from the environment, on ports of this machine."""
    kafka = Kafka(folder)
    ports = {"19092": kafka.port, "9092": free_port(), "9093": free_port()}
    kafka.properties = {
        name.removeprefix("KAFKA_").lower().replace("_", "."): re.sub(
            r"(?:kafka|localhost)?:(\d+)", lambda address: f"{LOOPBACK}:{ports[address[1]]}", value
        )
        for name, value in settings_of(service).items()
        if name.startswith("KAFKA_")
    } | {"log.dirs": "data"}
    return kafka


class Container(Server):
    """`addresses` maps the names of Compose's network to the servers of the test."""

    def __init__(self, folder, service, programs, addresses):
        super().__init__(folder)
        self.name, self.url = folder.name, f"http://{LOOPBACK}:{self.port}"
        self._service, self._programs = service, programs
        self.settings = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "HOME": str(folder)}
        for name, value in settings_of(service).items():
            for address, replacement in addresses.items():
                value = value.replace(address, replacement)
            self.settings[name] = value

    def prepare(self):
        loopback = ["--host", LOOPBACK, "--port", str(self.port)]
        command = [self._programs / "conclave", *self._service["command"], *loopback]
        return Launch(command, self.folder, self.settings)

    def is_ready(self):
        return answers(self.port, "/readyz")

    def execute(self, *command):
        """As `docker compose exec` would."""
        return subprocess.run(command, cwd=self.folder, env=self.settings, capture_output=True, text=True)

    def is_healthy(self):
        _, *check = self._service["healthcheck"]["test"]
        return self.execute(*(word.replace(":8000", f":{self.port}") for word in check)).returncode == 0
