"""Proposes a first set of models from a catalogue, by rules that outlive any list of ids."""

import re
from collections.abc import Sequence
from decimal import Decimal

from conclave_shared.llm.models import ModelSpec

STARTER_SIZE = 4
MIN_VENDORS = 3
LARGE_WINDOW_TOKENS = 100_000
RECENT_SECONDS = 548 * 24 * 3600
# Per million output tokens. Below are the smallest models of each range, above are the flagships.
MODERATE_PRICE_USD = (Decimal(1), Decimal(16))
WELL_KNOWN_VENDORS = ("anthropic", "openai", "google", "mistralai", "deepseek", "x-ai", "qwen", "meta-llama")

_SPECIALISED = re.compile(r"code|devstral|voxtral|guard|search|vision|audio|image|tools|\b(vl|ocr|math)\b")
_LESSER = re.compile(r"\b(preview|beta|alpha|exp|experimental|nano|lite|tiny)\b")


def starter_set(catalogue: Sequence[ModelSpec]) -> list[ModelSpec]:
    """Up to four general models, the best first. On a poor catalogue the preferences give way one by one."""
    dependable = [model for model in catalogue if _is_dependable(model)]
    candidates = [model for model in dependable if model.structured] or dependable
    newest = max((model.created or 0 for model in candidates), default=0)
    chosen: list[ModelSpec] = []
    while candidates and len(chosen) < STARTER_SIZE:
        vendors = [model.vendor for model in chosen]
        chosen.append(min(candidates, key=lambda model: _rank(model, vendors, newest)))
        candidates.remove(chosen[-1])
    return chosen


def _is_dependable(model: ModelSpec) -> bool:
    """Free variants are throttled, aliases and routers change under a run, expiring models vanish."""
    if model.kind != "chat" or not model.text_only or model.expires:
        return False
    if model.server != "openrouter":
        return True
    moving = ":" in model.id or model.id.startswith(("~", "openrouter/"))
    return not moving and bool(model.prompt_price_usd and model.completion_price_usd)


def _is_slow_variant(model: ModelSpec) -> bool:
    """OpenAI's `-pro` is the base model with several passes of reasoning. Elsewhere the word is a size."""
    return "multi-agent" in model.id or (model.vendor == "openai" and "pro" in model.id.split("-"))


def _rank(model: ModelSpec, vendors: list[str], newest: int) -> tuple[bool, int, int, int, int, str]:
    return (
        model.vendor in vendors and len(set(vendors)) < MIN_VENDORS,
        _shortcomings(model, newest),
        vendors.count(model.vendor),
        (*WELL_KNOWN_VENDORS, model.vendor).index(model.vendor),
        -(model.created or 0),
        model.id,
    )


def _shortcomings(model: ModelSpec, newest: int) -> int:
    name = model.id.lower().rpartition("/")[2]
    price = (model.completion_price_usd or 0) * 1_000_000
    cheapest, dearest = MODERATE_PRICE_USD
    serious = (
        model.vendor not in WELL_KNOWN_VENDORS,
        not model.tools,
        price > dearest,
        _SPECIALISED.search(name) is not None,
        _is_slow_variant(model),
    )
    slight = (
        price < cheapest,
        (model.context_tokens or 0) < LARGE_WINDOW_TOKENS,
        newest - (model.created or 0) > RECENT_SECONDS,
        _LESSER.search(name) is not None,
    )
    return 2 * sum(serious) + sum(slight)
