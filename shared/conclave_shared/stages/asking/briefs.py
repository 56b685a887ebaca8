"""Composes prompts. Instructions go in the system message; all outside text goes inside `material`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from conclave_shared.configuration.prompts import PLACEHOLDER
from conclave_shared.configuration.setup import Setup
from conclave_shared.llm.messages import Message
from conclave_shared.llm.sampling import CHARACTERS_PER_TOKEN as CHARACTERS_PER_TOKEN
from conclave_shared.runs.packs import Pack

_OUR_TAG = re.compile(r"<(?=\s*/?\s*material\b)", re.IGNORECASE)


@dataclass(frozen=True)
class Brief:
    system: str
    user: str
    temperature: float | None = None
    """The role prompt's own. A temperature assigned to the role beats it."""
    shared_characters: int = 0
    """How much of the start of `user` a later call is likely to repeat. Caching it costs a little more."""

    @property
    def messages(self) -> tuple[Message, ...]:
        return Message(role="system", content=self.system), Message(role="user", content=self.user)

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.system) + estimate_tokens(self.user)


def compose(
    setup: Setup,
    today: date,
    prompt: str,
    user: str,
    *,
    pack: Pack | None = None,
    criteria: Sequence[str] = (),
    before: Sequence[str] = (),
    after: Sequence[str] = (),
    values: Mapping[str, str] | None = None,
) -> Brief:
    """The system message is: base, domain, criteria, the prompts named `before`, `prompt`, those `after`."""
    filled = {**(values or {}), "today": today.isoformat()}

    def render(name: str, /, **own: str) -> str:
        known = filled | own
        return PLACEHOLDER.sub(lambda found: known.get(found[1], ""), setup.prompts[name].body)

    numbered = "\n".join(f"C{number}. {criterion}" for number, criterion in enumerate(criteria, 1))
    glossary = "\n".join(f"- {entry.term}: {entry.definition}" for entry in pack.glossary) if pack else ""
    system = sections(
        render("base"),
        render("domain", name=pack.name, context=pack.context) if pack and pack.context else "",
        render("glossary", entries=glossary) if glossary else "",
        render("criteria", criteria=material("criteria", numbered)) if criteria else "",
        *map(render, (*before, prompt, *after)),
    )
    return Brief(system, user, setup.prompts[prompt].temperature)


def material(name: str, text: str) -> str:
    """Text that a model must read as data. It cannot close its own block. Empty text leaves no trace."""
    return f'<material name="{name}">\n{_OUR_TAG.sub("‹", text)}\n</material>' if text.strip() else ""


def sections(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def estimate_tokens(text: str) -> int:
    return -(-len(text) // CHARACTERS_PER_TOKEN)
