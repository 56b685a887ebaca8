"""Compatible servers in what sets each maker apart. The fake provider writes their replies."""

import json

from aiohttp import web

from tests.fakes.provider.contract import CHARACTERS_PER_TOKEN
from tests.fakes.provider.rendering import Generation
from tests.fakes.provider.requests import Request
from tests.fakes.provider.server import FakeProvider


class Maker(FakeProvider):
    served = ()
    listing = ()

    def __init__(self):
        super().__init__(self.served or [entry["id"] for entry in self.listing], key=None)
        self.refused = []

    @property
    def url(self):
        return super().url.replace("/api/v1", "/v1")

    def refusal(self, body):
        """The response to a request that this maker does not take."""

    async def _list_models(self, _):
        return web.json_response({"object": "list", "data": self.listing})

    async def _generate(self, http_request):
        body = await http_request.json()
        if (response := self.refusal(body)) is None:
            return await super()._generate(http_request)
        self.refused.append(body)
        return response


class FakeAzure(Maker):
    """It lists base models, serves deployments, and refuses one field at a time."""

    served = ("my-deployment",)
    listing = ({"id": "gpt-5"}, {"id": "whisper"})

    def refusal(self, body):
        faults = {
            "max_tokens": "max_tokens" in body and "Not supported here. Use 'max_completion_tokens' instead.",
            "temperature": body.get("temperature", 1) != 1 and "Only the default (1) value is supported.",
            "reasoning_effort": "tools" in body
            and body.get("reasoning_effort") != "none"
            and "Function tools need it set to 'none'.",
        }
        errors = [{"message": message, "param": field} for field, message in faults.items() if message]
        return web.json_response({"error": errors[0]}, status=400) if errors else None


def _mistral(name, *aliases, chat=True, tools=True, deprecation=None):
    able = {"completion_chat": chat, "function_calling": chat and tools}
    facts = {"type": "base", "capabilities": able, "max_context_length": 131_072, "deprecation": deprecation}
    names = (*aliases, name)
    return [
        {"id": each, "aliases": [n for n in names if n != each], "owned_by": "mistralai", **facts}
        for each in names
    ]


class FakeMistral(Maker):
    listing = (
        *_mistral("mistral-large-2512", "mistral-large-latest"),
        *_mistral("mistral-small-2506", "mistral-small-latest", tools=False),
        *_mistral("mistral-medium-2312", deprecation="2027-01-31T12:00:00Z"),
        *_mistral("mistral-embed", chat=False),
        *_mistral("mistral-ocr-2512", chat=False),
    )

    def refusal(self, body):
        detail = [
            {"loc": ["body", field], "msg": "Extra inputs are not permitted", "input": body[field]}
            for field in body.keys() & {"stream_options", "max_completion_tokens"}
        ]
        error = {"object": "error", "message": {"detail": detail}, "type": "invalid_request_error"}
        return web.json_response(error, status=422) if detail else None


class FakeAlbert(Maker):
    listing = (
        {"id": "openai/large-v3", "type": "automatic-speech-recognition", "max_context_length": None},
        {"id": "BAAI/bge-v2", "type": "text-classification", "max_context_length": 8_192},
        {"id": "BAAI/m3", "type": "text-embeddings-inference", "max_context_length": 8_192},
        {
            "id": "mistralai/Small",
            "type": "image-text-to-text",
            "max_context_length": 128_000,
            "aliases": ["medium"],
        },
    )


class FakeLmStudio(Maker):
    listing = ({"id": "qwen/qwen3-8b"}, {"id": "nomic"})

    async def _list_models(self, http_request):
        if http_request.path != "/api/v1/models":
            return await super()._list_models(http_request)
        loaded = {"max_context_length": 131_072, "loaded_instances": [{"config": {"context_length": 8_192}}]}
        models = [{"key": "qwen/qwen3-8b", "type": "llm", **loaded}, {"key": "nomic", "type": "embedding"}]
        return web.json_response({"models": models})


class FakeOllama(Maker):
    """`/v1` cuts a prompt that overflows, and answers 200. `routes` are those that a proxy lets through."""

    listing = ({"id": "llama3:8b"}, {"id": "arctic:latest"})
    DEFAULT_WINDOW = 4_096

    def __init__(self, routes=("ps", "show", "chat")):
        super().__init__()
        self._routes = routes

    def _app(self):
        app = super()._app()
        for route in self._routes:
            app.router.add_route(
                "GET" if route == "ps" else "POST", f"/api/{route}", getattr(self, f"_{route}")
            )
        return app

    async def _answer(self, http_request, request, model):
        if len(request.prompt) > self.DEFAULT_WINDOW * CHARACTERS_PER_TOKEN:
            kept = request.prompt[-self.DEFAULT_WINDOW * CHARACTERS_PER_TOKEN // 2 :]
            request = Request(request.body | {"messages": [{"role": "user", "content": kept}]})
        return await super()._answer(http_request, request, model)

    async def _ps(self, _):
        return web.json_response({"models": [{"name": "llama3:8b", "context_length": self.DEFAULT_WINDOW}]})

    async def _show(self, http_request):
        chats = (await http_request.json())["model"] == "llama3:8b"
        able = ["completion", "tools"] if chats else ["embedding"]
        return web.json_response({"capabilities": able, "model_info": {"llama.context_length": 131_072}})

    async def _chat(self, http_request):
        body = await http_request.json()
        if "model" not in body:
            return web.json_response({"error": "model is required"}, status=400)
        self.requests.append(request := Request(body))
        calls = [call for message in request.messages for call in message.get("tool_calls", [])]
        if not all(isinstance(call["function"]["arguments"], dict) for call in calls):
            return web.json_response({"error": "cannot unmarshal string into arguments"}, status=400)
        tokens = len(request.prompt) // CHARACTERS_PER_TOKEN
        if tokens > body["options"].get("num_ctx", self.DEFAULT_WINDOW) and body.get("truncate") is False:
            return web.json_response({"error": "the input length exceeds the context length"}, status=400)
        generation = Generation("", request.model, request, self._scripts.plan(request).reply, None)
        message = json.loads(generation.body())["choices"][0]["message"]
        for call in message.get("tool_calls", []):
            call["function"]["arguments"] = json.loads(call["function"]["arguments"])
        ending = {
            "message": {"content": ""},
            "done": True,
            "done_reason": "stop",
            "prompt_eval_count": tokens,
        }
        lines = "".join(f"{json.dumps(line)}\n" for line in ({"message": message, "done": False}, ending))
        return web.Response(text=lines, content_type="application/x-ndjson")
