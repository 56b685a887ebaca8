"""Wires the gateway. Each feature is a folder whose `routes.py` has a `router`."""

from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from fastapi import FastAPI

from conclave_gateway.body_limit import BodyLimit
from conclave_gateway.pacing import Pacing
from conclave_gateway.problems import Problem, answer_errors
from conclave_gateway.web.serving import serve_web_app

_ERRORS: dict[int | str, dict[str, Any]] = {
    "default": {"model": Problem, "description": "A refusal or a fault, as `application/problem+json`."}
}


def create_app() -> FastAPI:
    """Opens nothing. Before serving, set `app.state.gateway`."""
    app = FastAPI(
        title="Conclave",
        version=metadata.version("conclave"),
        docs_url=None,  # FastAPI's pages load their scripts from a CDN.
        redoc_url=None,
        responses=_ERRORS,
        # Its own spans would record addresses, which can hold searches and sign-in codes.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
    )
    answer_errors(app)
    app.add_middleware(Pacing)
    app.add_middleware(BodyLimit)
    features = [routes.parent.name for routes in Path(__file__).parent.glob("*/routes.py")]
    # A request is tried against each route in turn, so the busiest come first.
    for feature in sorted(features, key=lambda name: (name != "runs", name)):
        app.include_router(import_module(f"{__package__}.{feature}.routes").router)
    serve_web_app(app)
    return app
