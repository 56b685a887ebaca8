import os
import socket
import subprocess
import sys

import psutil
import psycopg
import pytest
import redis
from aiokafka import AIOKafkaProducer

from conclave.errors import ConclaveError
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.support.leftovers import assert_all_end

PARENT = """
import sys
from pathlib import Path
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
with Postgres(Path(sys.argv[1], "postgres"), durable=False), Redis(Path(sys.argv[1], "redis")):
    print("ready", flush=True)
    sys.stdin.read()
"""


def test_data_survives_a_restart_in_a_private_folder_with_an_awkward_path(tmp_path):
    tmp_path.chmod(0o700)
    folder = tmp_path / ("très long " * 15) / 'it\'s "here" $HOME' / "postgres"
    with Postgres(folder, durable=False) as first, psycopg.connect(first.url) as connection:
        connection.execute("CREATE TABLE kept AS SELECT lower('ÉTÉ') AS word")
    with Postgres(folder, durable=False) as second, psycopg.connect(second.url) as connection:
        assert connection.execute("SELECT word FROM kept").fetchall() == [("été",)]
    assert tmp_path.stat().st_mode & 0o777 == 0o700


def test_servers_run_unprivileged_on_loopback_and_die_with_a_killed_parent(tmp_path):
    command = [sys.executable, "-c", PARENT, str(tmp_path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"ready\n"
        descendants = psutil.Process(parent.pid).children(recursive=True)
        servers = [server for tether in psutil.Process(parent.pid).children() for server in tether.children()]
        assert sorted(server.name() for server in servers) == ["postgres", "redis-server"]
        assert all(server.uids().effective != 0 for server in servers)
        parent.kill()
    with Postgres(tmp_path / "postgres", durable=False) as heir, psycopg.connect(heir.url) as connection:
        assert connection.execute("SHOW listen_addresses").fetchone() == ("127.0.0.1",)
    assert_all_end(descendants)


def test_servers_refuse_a_client_without_the_password(postgres, redis_server):
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(postgres.url, password="wrong")
    with (
        redis.Redis("127.0.0.1", redis_server.port, retry=None) as stranger,
        pytest.raises(redis.AuthenticationError),
    ):
        stranger.get("anything")


def test_a_restarted_server_keeps_its_address(tmp_path):
    with Redis(tmp_path) as server:
        url = server.url
        server.stop()
        assert not server.is_ready()
        server.start()
        with redis.Redis.from_url(url) as client:
            assert client.ping()


def test_a_server_that_cannot_start_quotes_its_log(tmp_path):
    server = Redis(tmp_path)
    with socket.socket() as squatter:
        squatter.bind(("127.0.0.1", server.port))
        with pytest.raises(ConclaveError, match="already in use"):
            server.start()


async def test_kafka_accepts_events(kafka):
    async with AIOKafkaProducer(bootstrap_servers=kafka.bootstrap) as producer:
        topic = f"greetings-{os.getpid()}"
        sent = [await producer.send_and_wait(topic, b"hello", partition=0) for _ in range(2)]
    assert [event.offset for event in sent] == [0, 1]
