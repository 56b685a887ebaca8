"""Has a model mark all the results of a wave in one call."""

from collections.abc import Sequence
from functools import partial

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
POINTS_SOUGHT = (
    "An answer has been drafted, and these results were sought for points of it that have no source. "
    "Mark relevance against those points: a result that settles one of them answers what was asked."
)


async def assess(
    run: RunContext, key: str, results: Sequence[Result], policy: Policy, points: Sequence[str] = ()
) -> list[Assessment | None]:
    """`points` are what a review found missing. Excerpts shrink to fit the window. Raises StepFailed."""
    brief_of = partial(_brief, run, results, policy, points)
    reply_tokens = REPLY_TOKENS_PER_RESULT * len(results)
    brief = brief_of(MAX_SHOWN_CHARACTERS)
    scout = cast(run.setup, "scout", tokens=brief.tokens + reply_tokens)
    if (window := scout.model.context_tokens) and brief.tokens + reply_tokens > window:
        spare_tokens = window - reply_tokens - brief_of(1).tokens
        characters = spare_tokens * CHARACTERS_PER_TOKEN // len(results)
        brief = brief_of(max(characters, MIN_SHOWN_CHARACTERS))
    reply = await ask_structured(run.work, key, scout, brief, GateReply)
    return pair(reply.value.assessments, len(results))


def _brief(
    run: RunContext, results: Sequence[Result], policy: Policy, points: Sequence[str], characters: int
) -> Brief:
    shown = (
        material(
            f"result R{number}{', listed publisher' * policy.lists(result.url)}", _shown(result, characters)
        )
        for number, result in enumerate(results, start=1)
    )
    ids = ", ".join(f"R{number}" for number in range(1, len(results) + 1))
    sought = (POINTS_SOUGHT, material("points searched for", "\n".join(points))) if points else ()
    return run.brief("scout.gate", sections(enquiry(run.input), *sought, *shown, f"Ids to assess: {ids}."))


def _shown(result: Result, characters: int) -> str:
    facts = " | ".join(filter(None, [result.url, str(result.published or "undated"), result.author]))
    return f"{title_of(result)}\n{facts}\n{shorten(result.text, characters)}"
