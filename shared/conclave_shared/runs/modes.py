"""Each mode, declared once. Its handler is in the roles service."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, SchemaValidator, core_schema

from conclave_shared.runs.rules import Rules

AUTO = "auto"
"""Never runs: the router replaces it with another mode."""

DocumentPolicy = Literal["switch", "optional", "required", "exactly_one"]
"""`switch`: a document turns the run into `analysis`. `optional`: the analyst reads any that are attached.
`required`: the same, and without one the run becomes `verified`. `exactly_one`: the mode reads it itself."""

SearchPolicy = Literal["when_needed", "never"]

Interface = Literal["app", "command", "chat", "mcp"]
"""The composer, `conclave ask`, the OpenAI endpoint, and MCP's `ask` tool. HTTP and Kafka take every mode."""

Option = Literal[
    "criteria",
    "clarification",
    "grounding",
    "plainness",
    "depth",
    "method",
    "pack",
    "caution",
    "rules",
    "max_cost_usd",
]
"""The fields of a request that shape a run."""

MilestoneName = Literal[
    "sources",
    "reading",
    "writing",
    "review",
    "correction",
    "answers",
    "critique",
    "arbitration",
    "framing",
    "advice",
    "peer_review",
    "verdict",
    "annotation",
    "supervision",
]


class AnnouncedRange(NamedTuple):
    """Shown before launch, until the instance has measured its own."""

    cost_usd: tuple[Decimal, Decimal]
    seconds: tuple[int, int]

    @classmethod
    def around(cls, cost_usd: str, seconds: int) -> "AnnouncedRange":
        return cls((Decimal(cost_usd), Decimal(cost_usd)), (seconds, seconds))

    def adding(self, more: "AnnouncedRange") -> "AnnouncedRange":
        (cheapest, dearest), (quickest, slowest) = self
        return AnnouncedRange(
            (cheapest + more.cost_usd[0], dearest + more.cost_usd[1]),
            (quickest + more.seconds[0], slowest + more.seconds[1]),
        )


CHECKING = AnnouncedRange((Decimal("0.04"), Decimal("0.14")), (6, 36))
"""What a final check and its research add to an answer, at the $0.02 and 6 s of a call of `verified`.

From two calls, one of them on the critical path, to the seven and six of `benchmarks.load rules`.
"""
_CHECKING_OR_NOT = AnnouncedRange((Decimal(0), CHECKING.cost_usd[1]), (0, CHECKING.seconds[1]))
"""For `auto`, which may choose a mode with no index."""


@dataclass(frozen=True)
class ModeDeclaration:
    milestones: Mapping[str, MilestoneName]
    """In order, each under the role whose first call starts it."""
    documents: DocumentPolicy = "switch"
    search: SearchPolicy = "when_needed"
    index: bool = False
    """Whether its answer has a control index, and so a final check where the rules have one."""
    classified: bool = False
    """Whether the router describes the question even when this mode was chosen by hand, if the rules ask."""
    searches_facts: bool = True
    """Whether verifiable facts are reason enough to search, if the rules ask."""
    takes_draft: bool = False
    """Whether it works on a text of the user's instead of answering. Such a mode always makes its checks."""
    least_models: int = 1
    least_models_in_auto: int = 1
    """With fewer, the router takes `verified` instead."""
    announced: AnnouncedRange | None = None
    interfaces: tuple[Interface, ...] = get_args(Interface)
    ignores: tuple[Option, ...] = ("caution",)
    """The options that have no effect in this mode. Caution only weighs on the router's choice."""

    def announced_under(self, rules: Rules) -> AnnouncedRange | None:
        """A mode that takes a draft always makes its checks, so its own range has them."""
        if not (self.announced and rules.final_check) or self.takes_draft:
            return self.announced
        if self.index:
            return self.announced.adding(CHECKING)
        return self.announced if self.milestones else self.announced.adding(_CHECKING_OR_NOT)

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(option for option in get_args(Option) if option not in self.ignores)


_OF_WRITING: tuple[Option, ...] = ("plainness", "depth", "method")
_REVIEWED: dict[str, MilestoneName] = {"builder": "writing", "reviewer": "review", "revision": "correction"}

MODES: dict[str, ModeDeclaration] = {
    AUTO: ModeDeclaration(
        {}, announced=AnnouncedRange((Decimal("0.01"), Decimal("0.18")), (4, 40)), ignores=()
    ),
    "quick": ModeDeclaration(
        {"builder": "writing"}, searches_facts=False, announced=AnnouncedRange.around("0.01", 4)
    ),
    "verified": ModeDeclaration(
        _REVIEWED, index=True, classified=True, announced=AnnouncedRange.around("0.06", 18)
    ),
    "debate": ModeDeclaration(
        {"debater": "answers", "critic": "critique", "arbiter": "arbitration"},
        index=True,
        classified=True,
        least_models=2,
        least_models_in_auto=3,
        announced=AnnouncedRange.around("0.13", 32),
    ),
    "analysis": ModeDeclaration(
        _REVIEWED,
        index=True,
        documents="required",
        classified=True,
        announced=AnnouncedRange.around("0.18", 45),
        interfaces=("app", "command"),
    ),
    "council": ModeDeclaration(
        {"framer": "framing", "adviser": "advice", "council_reviewer": "peer_review", "chair": "verdict"},
        documents="optional",
        interfaces=("app", "command", "chat"),
    ),
    "annotation": ModeDeclaration(
        {"annotator": "annotation", "supervisor": "supervision"},
        documents="exactly_one",
        search="never",
        ignores=("criteria", "clarification", "grounding", *_OF_WRITING, "caution", "rules"),
        interfaces=("app", "command"),
    ),
    "check": ModeDeclaration(
        {"reviewer": "review"},
        documents="optional",
        index=True,
        takes_draft=True,
        ignores=(*_OF_WRITING, "caution"),
        classified=True,
        least_models=0,
        announced=AnnouncedRange((Decimal("0.04"), Decimal("0.40")), (15, 45)),
        interfaces=("chat",),
    ),
}


def offered_by(interface: Interface) -> tuple[str, ...]:
    return tuple(name for name, mode in MODES.items() if interface in mode.interfaces)


def given_documents(name: str, *, attached: bool) -> str:
    """The mode that is left once the presence or absence of documents has had its say."""
    policy = MODES[name].documents
    if attached:
        return "analysis" if policy == "switch" else name
    return "verified" if policy == "required" else name


@dataclass(frozen=True)
class Declared:
    """Makes a `str` field behave as a `Literal` of the modes that are declared when it is read."""

    interface: Interface | None = None
    auto: bool = True

    def _literal(self) -> CoreSchema:
        names = offered_by(self.interface) if self.interface else MODES
        return core_schema.literal_schema([name for name in names if self.auto or name != AUTO])

    def _check(self, name: object) -> object:
        if isinstance(name, str) and name in MODES and name != AUTO and self.interface is None:
            return name  # The usual case, which is spared building a validator.
        return SchemaValidator(self._literal()).validate_python(name)

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(self, _: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return handler(self._literal())


Mode = Annotated[str, Declared()]
RunMode = Annotated[str, Declared(auto=False)]
