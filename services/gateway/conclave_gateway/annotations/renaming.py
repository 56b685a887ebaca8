"""Recognises an agent from one version of a pipeline to the next, so that its record follows it."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from conclave_shared.runs.annotations import Agent

LEAST_SHARED_WORDS = 0.5

Renaming = Mapping[str, str | None]
"""From a former name to the new one; to None for an agent that is gone and whose name another took."""


def renaming(before: Sequence[Agent], after: Sequence[Agent]) -> Renaming:
    """An agent is known by its instructions, else by its name, else by most of its instructions' words."""
    tests: tuple[Callable[[Agent, Agent], bool], ...] = (
        lambda old, new: (old.name, old.instructions) == (new.name, new.instructions),
        lambda old, new: old.instructions == new.instructions,
        lambda old, new: old.name == new.name,
        lambda old, new: _shared_words(old, new) >= LEAST_SHARED_WORDS,
    )
    pairs = sorted(((old, new) for old in before for new in after), key=lambda pair: -_shared_words(*pair))
    names: dict[str, str] = {}
    for is_same in tests:
        for old, new in pairs:
            if old.name not in names and new.name not in names.values() and is_same(old, new):
                names[old.name] = new.name
    taken = {old.name: None for old in before if old.name in names.values() and old.name not in names}
    return {**taken, **{old: new for old, new in names.items() if old != new}}


def present_name(name: str, renamings: Iterable[Renaming]) -> str | None:
    """Takes the renamings made since the agent bore `name`, oldest first."""
    for each in renamings:
        if (renamed := each.get(name, name)) is None:
            return None
        name = renamed
    return name


def _shared_words(old: Agent, new: Agent) -> float:
    first, second = (set(agent.instructions.casefold().split()) for agent in (old, new))
    return len(first & second) / max(len(first | second), 1)
