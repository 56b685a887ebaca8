"""A supervised annotation: the pipeline that is asked for, and the markup that it leaves."""

from collections import Counter
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field, field_validator

from conclave_shared.values import TIDY, FieldFault, Frozen, Submitted

MAX_AGENTS = 12
MAX_NAME_CHARACTERS = 80
MAX_DESCRIPTION_CHARACTERS = 500
MAX_INSTRUCTION_CHARACTERS = 8_000
MAX_MODEL_CHARACTERS = 200
MAX_ARBITRATIONS = 100_000

Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME_CHARACTERS), TIDY]
ModelId = Annotated[str, Field(max_length=MAX_MODEL_CHARACTERS), TIDY]
SupervisorSeverity = Literal["conservative", "strict"]

AnnotationOutcome = Literal["alone", "kept", "merged", "unarbitrated", "discarded"]
"""`alone` overlapped nothing. `unarbitrated` overlapped, and no valid decision was reached about it."""
DiscardGround = Literal["false_positive", "duplicate", "less_precise"]


class Agent(Submitted):
    name: Name
    instructions: Annotated[str, Field(min_length=1, max_length=MAX_INSTRUCTION_CHARACTERS), TIDY]
    model: ModelId | None = None
    """Without one, the model assigned to the `annotator` role."""


class Supervisor(Submitted):
    model: ModelId | None = None
    """Without one, the model assigned to the `supervisor` role."""
    severity: SupervisorSeverity = "conservative"
    max_arbitrations: Annotated[int, Field(ge=0, le=MAX_ARBITRATIONS)] = 20
    """0 for no limit."""
    instructions: Annotated[str, Field(max_length=MAX_INSTRUCTION_CHARACTERS), TIDY] | None = None


class Pipeline(Submitted):
    name: Annotated[str, Field(max_length=MAX_NAME_CHARACTERS), TIDY] = ""
    description: Annotated[str, Field(max_length=MAX_DESCRIPTION_CHARACTERS), TIDY] = ""
    agents: Annotated[tuple[Agent, ...], Field(min_length=1, max_length=MAX_AGENTS)]
    supervisor: Supervisor = Field(default_factory=Supervisor)

    @field_validator("agents")
    @classmethod
    def _names_differ(cls, agents: tuple[Agent, ...]) -> tuple[Agent, ...]:
        uses = Counter(agent.name.casefold() for agent in agents)
        for agent in agents:
            if uses[agent.name.casefold()] > 1:
                raise FieldFault(
                    f"two agents are named {agent.name!r}: give each its own name",
                    fr=f"deux agents s’appellent « {agent.name} » : donnez à chacun son nom",
                )
        return agents


class MarkedText(Frozen):
    """A passage and what is said about it. Pages count from 1, offsets are code points in a page's text."""

    id: str
    page: int
    start: int
    end_page: int
    """The same as `page`, unless the passage runs over a page break."""
    end: int
    quote: str
    """The document's own characters, not the model's spelling of them."""
    label: str
    comment: str


class Finding(MarkedText):
    """What one agent marked, before supervision."""

    agent: str


class Annotation(MarkedText):
    document_id: UUID
    agents: tuple[str, ...]
    findings: tuple[Finding, ...]
    """The provenance: one finding, or all those that were merged."""
    outcome: AnnotationOutcome
    ground: DiscardGround | None = None
    reason: str = ""
    """The supervisor's words for a merge or a discard."""


class AgentReport(Frozen):
    name: str
    model: str
    findings: int
    dropped_quotes: int
    """Quotes that are not in the document."""
    windows: int
    failed_windows: int


class Markup(Frozen):
    document_id: UUID
    agents: tuple[AgentReport, ...]
    annotations: tuple[Annotation, ...]
    """The kept ones, in reading order."""
    discarded: tuple[Annotation, ...]
    dropped_quotes: int
    conflicts: int
    """Groups of two findings or more."""
    arbitrations: int
    """Those on which the supervisor gave its rulings."""
