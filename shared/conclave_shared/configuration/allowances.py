"""How much each role may think and write."""

from dataclasses import dataclass

from conclave_shared.configuration.setup import Role
from conclave_shared.llm.models import Effort


@dataclass(frozen=True)
class Allowance:
    effort: Effort
    """An administrator's choice for the role beats it."""
    output_tokens: int
    """Reasoning counts against it. It is far above real use, yet a small balance can cover it."""


_SORTS = Allowance("low", 8_000)
_WRITES = Allowance("low", 16_000)
_JUDGES = Allowance("medium", 16_000)
_REWRITES = Allowance("medium", 24_000)

ALLOWANCES: dict[Role, Allowance] = {
    "router": _SORTS,
    "scout": _SORTS,
    "summariser": _SORTS,
    "framer": _SORTS,
    "adviser": _SORTS,
    "council_reviewer": _SORTS,
    "analyst": _WRITES,
    "debater": _WRITES,
    "annotator": _WRITES,
    "repair": _WRITES,
    "builder": _JUDGES,
    "reviewer": _JUDGES,
    "critic": _JUDGES,
    "chair": _JUDGES,
    "supervisor": _JUDGES,
    "checker": _JUDGES,
    "revision": _REWRITES,
    "arbiter": _REWRITES,
}

DOSSIER_WRITERS: frozenset[Role] = frozenset({"builder", "revision", "debater", "arbiter", "chair"})
"""A dossier has no cap on its length, so these are sent no limit while they write one."""
