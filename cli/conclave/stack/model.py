"""The built-in model, which the services see as one more OpenAI-compatible server."""

import json
import signal
import sys
from pathlib import Path

from conclave.stack.model_files import DEFAULT_MODEL, model_file, readable_id
from conclave.stack.private import LOOPBACK, kept_secret
from conclave.stack.probe import answers, local_get
from conclave.stack.server import Launch, Server, bare_environment

DEFAULT_CONTEXT_TOKENS = 8192
DEMONSTRATION_BELOW_PARAMETERS = 1_000_000_000


class BuiltinModel(Server):
    name = "The built-in model"

    def __init__(
        self, folder: Path, model: str = DEFAULT_MODEL, context_tokens: int = DEFAULT_CONTEXT_TOKENS
    ) -> None:
        super().__init__(folder)
        self._model = model
        self._context_tokens = context_tokens
        self.model_id = readable_id(model)
        self.key = kept_secret(self.folder / "key")
        self.url = f"http://{LOOPBACK}:{self.port}/v1"

    def prepare(self) -> Launch:
        arguments = [model_file(self._model), self.model_id, self.port, self._context_tokens]
        command = [sys.executable, "-P", "-m", "conclave.stack.llama", *map(str, arguments)]
        # Threads that spin while they wait slow to a crawl as soon as another program wants a core.
        environment = bare_environment() | {"LLAMA_API_KEY": self.key, "OMP_WAIT_POLICY": "passive"}
        # It has nothing to save, and a gentler signal would wait for the reply in progress.
        return Launch(command, self.folder, environment, stop_signal=signal.SIGKILL)

    def is_ready(self) -> bool:
        return answers(self.port, "/health")

    def environment(self) -> dict[str, str]:
        facts = json.loads(local_get(self.port, "/v1/models", self.key))["data"][0]["meta"]
        return {
            "CONCLAVE_LLM_URL": self.url,
            "CONCLAVE_LLM_KEY": self.key,
            "CONCLAVE_LLM_LOCAL": "true",
            "CONCLAVE_LLM_DEMO": str(facts["n_params"] < DEMONSTRATION_BELOW_PARAMETERS).lower(),
            "CONCLAVE_LLM_CONTEXT_TOKENS": str(min(self._context_tokens, facts["n_ctx_train"])),
        }
