"""Mistral lists a model once under each of its names."""

from collections.abc import Collection, Sequence

from conclave_shared.llm.models import ModelSpec


def without_aliases(models: Sequence[ModelSpec], in_use: Collection[str]) -> list[ModelSpec]:
    """Keeps the names in use, or else one name of each model, a fixed one if it can."""
    kept: set[str] = set()
    covered: set[str] = set()
    for model in sorted(models, key=lambda each: (each.id not in in_use, "latest" in each.id)):
        if model.id in in_use or covered.isdisjoint((model.id, *model.aliases)):
            kept.add(model.id)
        covered.update((model.id, *model.aliases))
    return [model for model in models if model.id in kept]
