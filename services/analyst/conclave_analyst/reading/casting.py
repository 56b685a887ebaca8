"""Which model reads, and how much it may be given at once."""

import math
from dataclasses import replace

from conclave_shared.configuration.casting import CHOSEN_BY_WINDOW, Cast, candidates, cast
from conclave_shared.configuration.setup import Assignment, Setup
from conclave_shared.llm.models import ModelSpec

WINDOW_SHARE = 0.7
ASSUMED_WINDOW_TOKENS = 32_000


def window(model: ModelSpec) -> int:
    return model.context_tokens or ASSUMED_WINDOW_TOKENS


def capacity(model: ModelSpec) -> int:
    """The tokens that a prompt may take, leaving the rest to the reply and to errors of estimate."""
    return math.floor(window(model) * WINDOW_SHARE)


def cast_analyst(setup: Setup, tokens: int, *, to_search: bool = False) -> Cast:
    """The assigned model, else the cheapest that holds the corpus, else the largest with tool calls.

    One that has `to_search` a library needs tool calls whatever its window.
    """
    usual = cast(setup, "analyst")
    assignment = setup.assignment("analyst")
    if usual.model.id in (assignment.model, *assignment.fallbacks):
        return usual
    able = candidates(setup, "analyst")
    if holding := tuple(each for each in able if capacity(each) >= tokens and (each.tools or not to_search)):
        return cast(setup.model_copy(update={"models": holding}), "analyst")
    with_tools = tuple(model for model in able if model.tools) or tuple(able)
    largest = max(with_tools, key=window)
    chosen = Assignment(model=largest.id, temperature=assignment.temperature)
    wide = cast(setup.model_copy(update={"models": with_tools, "roles": {"analyst": chosen}}), "analyst")
    by_window = CHOSEN_BY_WINDOW(role="analyst", model=largest.id)
    stood_in = cast(setup.model_copy(update={"models": (largest,)}), "analyst").notes
    return replace(wide, notes=stood_in if assignment.model else (by_window,))
