"""Has a model mark all the results of a wave in one call."""

from collections.abc import Sequence

from conclave_scout.gate import Assessment, GateReply, pair
from conclave_scout.results import Result
from conclave_scout.screening import Policy, title_of
from conclave_shared.configuration.casting import cast
from conclave_shared.stages.asking import Brief, ask_structured, material, sections
from conclave_shared.stages.asking.briefs import CHARACTERS_PER_TOKEN
from conclave_shared.stages.enquiry import enquiry
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values import shorten

MAX_SHOWN_CHARACTERS = 3_000
MIN_SHOWN_CHARACTERS = 300
REPLY_TOKENS_PER_RESULT = 120


async def assess(
    run: RunContext, key: str, results: Sequence[Result], policy: Policy
) -> list[Assessment | None]:
    """Excerpts are shortened if the model's window demands it. Raises StepFailed."""
    reply_tokens = REPLY_TOKENS_PER_RESULT * len(results)
    brief = _brief(run, results, policy, MAX_SHOWN_CHARACTERS)
    scout = cast(run.setup, "scout", tokens=brief.tokens + reply_tokens)
    if (window := scout.model.context_tokens) and brief.tokens + reply_tokens > window:
        spare_tokens = window - reply_tokens - _brief(run, results, policy, 1).tokens
        characters = spare_tokens * CHARACTERS_PER_TOKEN // len(results)
        brief = _brief(run, results, policy, max(characters, MIN_SHOWN_CHARACTERS))
    reply = await ask_structured(run.work, key, scout, brief, GateReply)
    return pair(reply.value.assessments, len(results))


def _brief(run: RunContext, results: Sequence[Result], policy: Policy, characters: int) -> Brief:
    shown = (
        material(
            f"result R{number}{', listed publisher' * policy.lists(result.url)}", _shown(result, characters)
        )
        for number, result in enumerate(results, start=1)
    )
    ids = ", ".join(f"R{number}" for number in range(1, len(results) + 1))
    return run.brief("scout.gate", sections(enquiry(run.input), *shown, f"Ids to assess: {ids}."))


def _shown(result: Result, characters: int) -> str:
    facts = " | ".join(filter(None, [result.url, str(result.published or "undated"), result.author]))
    return f"{title_of(result)}\n{facts}\n{shorten(result.text, characters)}"
