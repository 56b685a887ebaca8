"""The servers that an instance needs and that its environment does not name."""

from collections.abc import Mapping
from pathlib import Path

from conclave.errors import ConclaveError
from conclave.stack.kafka import Kafka
from conclave.stack.model import DEFAULT_CONTEXT_TOKENS, BuiltinModel
from conclave.stack.model_files import DEFAULT_MODEL
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from conclave.stack.server import Server


def missing_servers(
    home: Path, environment: Mapping[str, str], *, kafka: bool, builtin_model: bool = True
) -> list[Server]:
    servers: list[Server] = []
    if builtin_model and needs_builtin_model(environment):
        model = environment.get("CONCLAVE_BUILTIN_MODEL") or DEFAULT_MODEL
        servers.append(BuiltinModel(home / "model", model, _context_tokens(environment)))
    if kafka and not environment.get("CONCLAVE_KAFKA_BOOTSTRAP"):
        servers.append(Kafka(home / "kafka"))
    if not environment.get("CONCLAVE_DATABASE_URL"):
        servers.append(Postgres(home / "postgres"))
    if not environment.get("CONCLAVE_REDIS_URL"):
        servers.append(Redis(home / "redis"))
    return servers


def needs_builtin_model(environment: Mapping[str, str]) -> bool:
    """A model that the user names also serves beside other servers, except that of CONCLAVE_LLM_URL."""
    if environment.get("CONCLAVE_LLM_URL"):
        return False
    has_other = environment.get("OPENROUTER_API_KEY") or environment.get("CONCLAVE_LLM_SERVERS")
    return bool(environment.get("CONCLAVE_BUILTIN_MODEL")) or not has_other


def _context_tokens(environment: Mapping[str, str]) -> int:
    tokens = environment.get("CONCLAVE_LLM_CONTEXT_TOKENS") or str(DEFAULT_CONTEXT_TOKENS)
    if not tokens.isdecimal() or int(tokens) == 0:
        raise ConclaveError("CONCLAVE_LLM_CONTEXT_TOKENS must be a whole number above 0.")
    return int(tokens)
