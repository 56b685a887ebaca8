"""What a provider says that a request cost."""

from decimal import Decimal

from conclave_shared.llm.messages import JsonObject
from conclave_shared.llm.wire import as_count, as_money, as_object
from conclave_shared.values.calls import Usage


def reported_cost_usd(usage: JsonObject) -> Decimal | None:
    """With the account's own vendor key, `cost` is only a fee. Otherwise the upstream cost repeats it."""
    cost = as_money(usage.get("cost"))
    if cost is None or usage.get("is_byok") is not True:
        return cost
    upstream = as_money(as_object(usage.get("cost_details")).get("upstream_inference_cost"))
    return None if upstream is None else cost + upstream


def reported_usage(usage: JsonObject) -> Usage:
    return Usage(
        input_tokens=as_count(usage.get("prompt_tokens")),
        output_tokens=as_count(usage.get("completion_tokens")),
        reasoning_tokens=as_count(as_object(usage.get("completion_tokens_details")).get("reasoning_tokens")),
        cached_tokens=as_count(as_object(usage.get("prompt_tokens_details")).get("cached_tokens")),
    )
