"""Chooses a role's model and fallbacks from the facts that the registry knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from conclave_shared.configuration.setup import Role, Setup
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.models import ModelSpec
from conclave_shared.values.diagnostics import Diagnostic, info, reservation

MAX_FALLBACKS = 5
"""The four that can be declared, and one that a mode puts before them."""
AUTOMATIC_FALLBACKS = 2

TEXT_ROLES: tuple[Role, ...] = ("builder", "debater", "adviser", "summariser")
WIDE_ROLES: tuple[Role, ...] = ("arbiter", "chair")
"""They read everyone else's work, so the largest window comes first instead of the lowest price."""

NO_MODEL = reservation(
    "no_model",
    en="No active model can take the {role} step. An administrator must activate one in the settings; "
    "for all but drafting, it needs structured output.",
    fr="Aucun modèle actif ne peut assurer l’étape « {role} ». Un administrateur doit en activer un dans les "
    "réglages ; hors rédaction, il lui faut la sortie structurée.",
)
CHOSEN_BY_PRICE = info(
    "automatic_model",
    en="No model is assigned to the {role} role: {model} was the cheapest that suits it.",
    fr="Aucun modèle n’est attribué au rôle « {role} » : {model} était le moins cher à convenir.",
)
CHOSEN_BY_WINDOW = info(
    "automatic_wide_model",
    en="No model is assigned to the {role} role: {model} had the largest window.",
    fr="Aucun modèle n’est attribué au rôle « {role} » : {model} avait la plus grande fenêtre.",
)
ASSIGNED_MODEL_UNUSABLE = info(
    "assigned_model_unusable",
    en="{assigned}, assigned to the {role} role, is off, withdrawn or unsuited to it: {model} stood in.",
    fr="{assigned}, attribué au rôle « {role} », est désactivé, retiré ou inadapté : {model} l’a remplacé.",
)
REDUCED_DIVERSITY = info(
    "reduced_diversity",
    en="The {role} role went to {model}, from the same vendor as the author or the author itself: "
    "they may share blind spots.",
    fr="Le rôle « {role} » est revenu à {model}, du même éditeur que l’auteur ou l’auteur lui-même : "
    "leurs angles morts peuvent coïncider.",
)


@dataclass(frozen=True)
class Cast:
    role: Role
    model: ModelSpec
    fallbacks: tuple[ModelSpec, ...] = ()
    temperature: float | None = None
    notes: tuple[Diagnostic, ...] = ()
    """Reported by the first call that uses this cast."""


def cast(setup: Setup, role: Role, *, tokens: int = 0, unlike: ModelSpec | None = None) -> Cast:
    """`tokens` is the window wanted, and `unlike` the author whose work is judged. Raises StepFailed."""
    able = candidates(setup, role, tokens=tokens, unlike=unlike)
    if not able:
        raise StepFailed(NO_MODEL(role=role))
    assignment = setup.assignment(role)
    by_id = {model.id: model for model in able}
    declared = [
        by_id[name] for name in dict.fromkeys((assignment.model, *assignment.fallbacks)) if name in by_id
    ]
    model = declared[0] if declared else able[0]
    fallbacks = declared[1:] or _automatic_fallbacks(model, able, unlike)[:AUTOMATIC_FALLBACKS]
    notes = _explain(role, model, assignment.model, bool(declared), unlike)
    return Cast(role, model, tuple(fallbacks), assignment.temperature, notes)


def candidates(
    setup: Setup, role: Role, *, tokens: int = 0, unlike: ModelSpec | None = None
) -> list[ModelSpec]:
    """The active models able to play the role, in order of automatic preference."""

    def preference(model: ModelSpec) -> tuple[object, ...]:
        merit = -(model.context_tokens or 0) if role in WIDE_ROLES else 0
        return not holds(model, tokens), model.demo, _likeness(model, unlike), merit, price(model), model.id

    return sorted((model for model in setup.models if role in TEXT_ROLES or model.structured), key=preference)


def holds(model: ModelSpec, tokens: int) -> bool:
    return model.context_tokens is None or tokens <= model.context_tokens


def price(model: ModelSpec) -> Decimal:
    """For ordering only. An unknown price comes last."""
    if model.prompt_price_usd is None or model.completion_price_usd is None:
        return Decimal("Infinity")
    return model.prompt_price_usd + model.completion_price_usd


def _likeness(model: ModelSpec, other: ModelSpec | None) -> int:
    return 0 if other is None else (model.id == other.id) + (model.vendor == other.vendor)


def _automatic_fallbacks(
    model: ModelSpec, able: Sequence[ModelSpec], author: ModelSpec | None
) -> list[ModelSpec]:
    others = (other for other in able if other.id != model.id)
    return sorted(others, key=lambda other: (_likeness(other, author) == 2, other.vendor == model.vendor))


def _explain(
    role: Role, model: ModelSpec, assigned: str | None, declared: bool, author: ModelSpec | None
) -> tuple[Diagnostic, ...]:
    notes = []
    if assigned not in (None, model.id):
        notes.append(ASSIGNED_MODEL_UNUSABLE(role=role, assigned=assigned, model=model.id))
    elif not declared:
        notes.append((CHOSEN_BY_WINDOW if role in WIDE_ROLES else CHOSEN_BY_PRICE)(role=role, model=model.id))
    if _likeness(model, author):
        notes.append(REDUCED_DIVERSITY(role=role, model=model.id))
    return tuple(notes)
