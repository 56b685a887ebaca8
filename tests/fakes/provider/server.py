"""The provider itself: an aiohttp server in a thread of its own, so sync and async tests can both use it."""

import asyncio
import itertools
import threading

from aiohttp import web

from tests.fakes.provider import contract, responses
from tests.fakes.provider.catalogue import DEFAULT_MODELS, FakeModel
from tests.fakes.provider.rendering import Generation
from tests.fakes.provider.replies import HttpError, Raw
from tests.fakes.provider.requests import Request
from tests.fakes.provider.scripts import Scripts

KEY = "sk-or-fake-0123456789"


class FakeProvider:
    """`models` holds ids or FakeModel values. With `key=None` anyone may call, as on a local server."""

    def __init__(self, models=DEFAULT_MODELS, *, key=KEY, port=0, delay_seconds=0.0, record=True):
        listed = (FakeModel(model) if isinstance(model, str) else model for model in models)
        self.models = {model.id: model for model in listed}
        self.key = key
        self.delay_seconds = delay_seconds
        self.at_once = None
        """How many requests it serves at a time. It answers the others 429, and counts them in `refused`."""
        self.refused = self._serving = 0
        self.requests = []
        self.generations = []
        self._port = port
        self._record = record
        self._scripts = Scripts()
        self._numbers = itertools.count(1)
        self._script_errors = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}/api/v1"

    def script(self, role, *replies, when=None):
        """Replies are used in order and the last repeats. Of the scripts that apply, the latest wins.

        The role "catalogue" answers the list of models; `request.body` is then the query.
        """
        self._scripts.add(role, replies, when)

    def set_faults(self, rates, seed):
        """Takes rates such as {"429": 0.05, "500": 0.02, "garbage": 0.01, "hang": 0.01}."""
        self._scripts.set_faults(rates, seed)

    def seen(self, role):
        return [request for request in self.requests if request.role == role]

    def reset(self):
        """Forget scripts, faults and requests, and release held replies. Raises what a script has raised."""
        self._scripts.clear()
        self.at_once, self.refused = None, 0
        self.requests.clear()
        self.generations.clear()
        errors, self._script_errors = self._script_errors, []
        if errors:
            raise errors[0]

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._runner = web.AppRunner(
            self._app(), access_log=None, handler_cancellation=True, shutdown_timeout=1
        )
        self._thread = threading.Thread(target=self._loop.run_forever, name="fake-provider", daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._listen(), self._loop).result()
        return self

    def __exit__(self, *exception):
        self._scripts.clear()
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        if self._script_errors:
            raise self._script_errors[0]

    async def _listen(self):
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port, backlog=4096).start()
        self._port = self._runner.addresses[0][1]

    def _app(self):
        app = web.Application(client_max_size=64 * 2**20)
        for base in ("/api/v1", "/v1", ""):
            app.router.add_get(f"{base}/models", self._list_models)
            app.router.add_post(f"{base}/chat/completions", self._generate)
            app.router.add_post(f"{base}/embeddings", self._generate)
        return app

    async def _list_models(self, http_request):
        reply = self._scripts.plan(Request(dict(http_request.query))).reply
        if isinstance(reply, HttpError):
            return responses.error_response(reply)
        if isinstance(reply, Raw):
            return await responses.raw_response(http_request, reply, None)
        wanted = http_request.query.get("output_modalities", "text")
        models = [
            m for m in self.models.values() if wanted in ("all", "embeddings" if m.embedding else "text")
        ]
        return web.json_response(reply or {"data": [model.entry() for model in models]})

    async def _generate(self, http_request):
        request = Request(await http_request.json())
        if self._record:
            self.requests.append(request)
        if self.at_once is not None and self._serving >= self.at_once:
            self.refused += 1
            return responses.error_response(HttpError(429, "Too many requests at once"))
        self._serving += 1
        try:
            return await self._answer(http_request, request, self._admit(http_request, request))
        except contract.Refused as refusal:
            return responses.error_response(refusal.reply)
        except ConnectionError:
            return web.Response()  # The caller has gone.
        except Exception as error:
            self._script_errors.append(error)
            return responses.error_response(HttpError(400, f"The test's script raised {error!r}"))
        finally:
            self._serving -= 1

    def _admit(self, http_request, request):
        if self.key and http_request.headers.get("Authorization") != f"Bearer {self.key}":
            raise contract.Refused(401, "No auth credentials found")
        if request.role != "embedding":
            contract.check_chat(request)
        return contract.serving_model(request, self.models)

    async def _answer(self, http_request, request, model):
        plan = self._scripts.plan(request, self._scripts.draw_fault())
        if isinstance(plan.reply, Raw):
            return await responses.raw_response(http_request, plan.reply, plan.held)
        name = model.slug if "provider" in request.body else model.id
        generation = Generation(f"gen-{next(self._numbers)}", name, request, plan.reply, plan.cost)
        if self._record:
            self.generations.append(generation)
        refused = isinstance(plan.reply, HttpError)
        if request.body.get("stream") and not refused:
            return await responses.streamed_response(http_request, generation, plan.held, self.delay_seconds)
        if plan.held:
            await plan.held.hold()
        if refused:
            return responses.error_response(plan.reply)
        await asyncio.sleep(self.delay_seconds)
        return responses.whole_response(generation)
