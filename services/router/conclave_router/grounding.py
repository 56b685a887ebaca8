"""Whether a run looks for sources."""

from typing import get_args

from conclave_router import notices
from conclave_router.classification import Classified
from conclave_shared.law.articles import ArticleReference
from conclave_shared.runs.grounding import GroundingStatus
from conclave_shared.runs.modes import ModeDeclaration
from conclave_shared.runs.packs import Pack
from conclave_shared.runs.request import GroundingWish
from conclave_shared.runs.routing import Classification, ExtraReason, GroundingReason, Volatility
from conclave_shared.runs.rules import Rules
from conclave_shared.values.diagnostics import Diagnostic


def volatility_of(question: Classification | None, pack: Pack, *, auto: bool) -> Volatility:
    """The pack raises what the router found, and never lowers it."""
    if not auto:
        return pack.volatility
    found: Volatility = question.volatility if question else "medium"
    return max(found, pack.volatility, key=get_args(Volatility).index)


def reasons_to_ground(
    wish: GroundingWish,
    volatility: Volatility,
    question: Classification | None,
    pack: Pack,
    *,
    cites_article: bool,
) -> tuple[GroundingReason, ...]:
    reasons: dict[GroundingReason, bool] = {
        "requested": wish == "always",
        "volatile": volatility == "high",
        "prospective": question is not None and question.nature == "prospective",
        "pack": any(source.trigger == "always" for source in pack.sources),
        "article": cites_article,
    }
    return tuple(reason for reason, holds in reasons.items() if holds)


def answered_by_documents(question: Classification | None, *, has_documents: bool) -> bool:
    return has_documents and question is not None and question.needs_outside_facts is False


def extra_reasons(
    rules: Rules, mode: ModeDeclaration, classified: Classified, *, has_documents: bool
) -> tuple[ExtraReason, ...]:
    question = classified.question
    if not mode.searches_facts or answered_by_documents(question, has_documents=has_documents):
        return ()
    if question is None:
        return ("unclassified",) if classified.failed and rules.searches_when_router_fails else ()
    return ("verifiable",) if question.verifiable and rules.searches_verifiable_facts else ()


def skip_scout(
    wish: GroundingWish,
    reasons: tuple[GroundingReason | ExtraReason, ...],
    articles: tuple[ArticleReference, ...],
    *,
    enabled: bool,
) -> tuple[GroundingStatus | None, list[Diagnostic]]:
    """The status of a run that does without the scout, or None when the scout runs."""
    if wish != "never" and not reasons:
        return "non_requis", []
    if wish != "never" and enabled:
        return None, []
    switched_off = notices.GROUNDING_DECLINED() if wish == "never" else notices.GROUNDING_DISABLED()
    unread = [notices.ARTICLES_NOT_CONSULTED(articles=", ".join(map(str, articles)))] if articles else []
    return "desactive", [switched_off, *unread]
