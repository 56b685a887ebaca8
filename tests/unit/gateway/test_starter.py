from decimal import Decimal

from conclave_gateway.models.starter import starter_set
from conclave_shared.llm.models import ModelSpec


def model(model_id, usd=5, **fields):
    price, parameters = Decimal(usd) / 10**6, ("structured_outputs", "tools", "max_tokens")
    prices = {"prompt_price_usd": price, "completion_price_usd": price}
    return ModelSpec(id=model_id, vendor=model_id.split("/")[0], parameters=parameters, **prices, **fields)


def test_the_starter_set_prefers_recent_general_models_of_known_vendors():
    good = [model(f"{vendor}/chat", created=2) for vendor in ("anthropic", "openai", "google", "mistralai")]
    newer = [
        model(name, created=3)
        for name in ("openai/coder", "openai/chat-pro", "google/x:free", "~google/x", "other/x")
    ]
    others = [model("openai/old", created=1), model("anthropic/top", 75, created=3)]
    assert starter_set([*newer, *others, model("google/y", created=3, expires="2027-01-01"), *good]) == good
