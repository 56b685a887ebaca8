"""Proposes a first set of models in the terminal."""

from decimal import Decimal

from conclave.instance.serving import with_database
from conclave.terminal import confirm, tell
from conclave_gateway.models.registry import activate, listed_models, propose
from conclave_shared.configuration.snapshots import Setups
from conclave_shared.llm.models import ModelSpec


def any_active(database_url: str) -> bool:
    return bool(with_database(database_url, lambda database: Setups(database).current()).models)


def offer(database_url: str, *, yes: bool) -> bool:
    """Return whether a model is active in the end, having said what to do if none is."""
    if any_active(database_url):
        return True
    proposal = propose(with_database(database_url, listed_models))
    if not proposal:
        tell("No model is active, and the model server listed none. `conclave doctor` says why.", "yellow")
        return False
    tell("No model is active yet. Proposed, with prices per million tokens:", "bold")
    width = max(len(model.id) for model in proposal)
    for model in proposal:
        tell(f"  {model.id:{width}}  {prices(model)}")
    if not (yes or confirm("Use these models?")):
        tell("Accept them with --yes, or name your own in CONCLAVE_MODELS or the web app.", "yellow")
        return False
    with_database(database_url, lambda database: activate(database, [model.id for model in proposal]))
    tell("These models are now active.")
    return True


def prices(model: ModelSpec) -> str:
    if model.prompt_price_usd is None or model.completion_price_usd is None:
        return "price not listed"
    return f"{_per_million(model.prompt_price_usd)} in, {_per_million(model.completion_price_usd)} out"


def _per_million(usd: Decimal) -> str:
    price = (usd * 1_000_000).normalize()
    return f"${price:.2f}" if price == round(price, 2) else f"${price:f}"
