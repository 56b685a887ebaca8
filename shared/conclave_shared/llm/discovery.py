"""Asks Ollama, LM Studio and llama.cpp, on their own routes, for what `/v1/models` leaves out.

Any other server answers 404 there, and its entries stay as they were.
"""

import asyncio

import httpx

from conclave_shared.llm.messages import JsonObject
from conclave_shared.llm.servers import Server
from conclave_shared.llm.transport import Exchange, read_body
from conclave_shared.llm.wire import as_list, as_object, as_text, decode_object, smallest_count
from conclave_shared.values.calls import CallError

PROBE_SECONDS = 5
OLLAMA_DEFAULT_TOKENS = 4_096
OLLAMA_WANTED_TOKENS = 16_384
"""It holds a review with its sources, and still fits in the memory of a laptop."""


async def with_discovered(
    http: httpx.AsyncClient, server: Server, entries: list[JsonObject]
) -> list[JsonObject]:
    probe = _Probe(http, server)
    running, studio, properties = await asyncio.gather(
        *map(probe.read, ("/api/ps", "/api/v1/models", "/props"))
    )
    if "models" in running:
        settable = await probe.has_native_chat()
        return [entry | await _ollama(probe, server, entry, running, settable) for entry in entries]
    if "models" in studio:
        models = {as_text(model.get("key")): model for model in map(as_object, as_list(studio["models"]))}
        return [entry | _lm_studio(as_text(entry.get("id")), models) for entry in entries]
    window = as_object(properties.get("default_generation_settings")).get("n_ctx")
    return [{"context_length": window} | entry for entry in entries]


class _Probe:
    def __init__(self, http: httpx.AsyncClient, server: Server) -> None:
        self._http = http
        self._root = server.root().model_copy(update={"timeout_seconds": PROBE_SECONDS})

    async def read(self, path: str, payload: JsonObject | None = None) -> JsonObject:
        try:
            return await self._ask(path, payload)
        except CallError:
            return {}

    async def has_native_chat(self) -> bool:
        """A proxy may not pass the route on. Ollama's own refusal of an empty request names the model."""
        try:
            await self._ask("/api/chat", {})
        except CallError as error:
            return "model" in error.cause.params.get("detail", "").lower()
        return True

    async def _ask(self, path: str, payload: JsonObject | None) -> JsonObject:
        async with Exchange(self._http, self._root, self._root.label).open(path, payload) as response:
            return decode_object(await read_body(response), exact=False)


async def _ollama(
    probe: _Probe, server: Server, entry: JsonObject, running: JsonObject, settable: bool
) -> JsonObject:
    name = as_text(entry.get("id"))
    shown = await probe.read("/api/show", {"model": name})
    sizes = as_object(shown.get("model_info")).items()
    trained = next((size for key, size in sizes if key.endswith(".context_length")), None)
    same = [
        each
        for each in map(as_object, as_list(running["models"]))
        if each.get("name") in (name, f"{name}:latest")
    ]
    loaded = smallest_count(*(each.get("context_length") for each in same))
    if settable:
        window = server.context_tokens or max(loaded or 0, OLLAMA_WANTED_TOKENS)
    else:
        window = loaded or server.context_tokens or OLLAMA_DEFAULT_TOKENS
    found: JsonObject = {"context_length": smallest_count(window, trained), "api": settable and "ollama"}
    if able := as_list(shown.get("capabilities")):
        found["capabilities"] = {"completion_chat": "completion" in able, "function_calling": "tools" in able}
        found["type"] = "embedding" if "embedding" in able else None
    return found | ({"unlisted": False} if shown else {})


def _lm_studio(name: str, models: dict[str, JsonObject]) -> JsonObject:
    """Only a loaded model has a window: `max_context_length` is often far above it."""
    model = models.get(name, {})
    configs = (as_object(as_object(each).get("config")) for each in as_list(model.get("loaded_instances")))
    window = smallest_count(*(config.get("context_length") for config in configs))
    return {"context_length": window, "type": model.get("type")}
