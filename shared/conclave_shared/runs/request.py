"""What is asked, over HTTP or Kafka alike, and what the gateway adds when it admits a run."""

from decimal import Decimal
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from conclave_shared.citations.language import guess_language
from conclave_shared.runs.annotations import Pipeline
from conclave_shared.runs.drafts import DEFAULT_QUESTION, MAX_DRAFT_CHARACTERS, Draft
from conclave_shared.runs.modes import MODES, Mode
from conclave_shared.runs.packs import GENERAL_PACK_ID, MAX_LIBRARIES_NAMED, PackId
from conclave_shared.runs.routing import Caution
from conclave_shared.runs.rules import REFERENCE, Rules
from conclave_shared.runs.thread import Thread
from conclave_shared.runs.versions import EarlierVersion
from conclave_shared.values import TIDY, FieldFault, Frozen, Money, Submitted, storable
from conclave_shared.values.material import AttachedDocument, AttachedLibrary
from conclave_shared.values.rule_sets import RuleSetName

MAX_QUESTION_CHARACTERS = 50_000
MAX_CRITERIA = 8
MAX_CRITERION_CHARACTERS = 2_500
MAX_CLARIFICATION_CHARACTERS = 10_000
MAX_DOCUMENTS = 50
MAX_BUDGET_USD = 1_000_000
MAX_INSTRUCTIONS_CHARACTERS = 20_000

Question = Annotated[str, Field(min_length=1, max_length=MAX_QUESTION_CHARACTERS), TIDY]
Criterion = Annotated[str, Field(min_length=1, max_length=MAX_CRITERION_CHARACTERS), TIDY]
Clarification = Annotated[str, Field(max_length=MAX_CLARIFICATION_CHARACTERS), TIDY]
Budget = Annotated[
    Money,
    Field(ge=0, le=MAX_BUDGET_USD, decimal_places=20),
    AfterValidator(lambda usd: usd or Decimal(0)),  # PostgreSQL refuses a zero spelt 0e-99999.
]
GroundingWish = Literal["auto", "always", "never"]
Plainness = Literal["expert", "standard", "accessible", "general"]
Depth = Literal["standard", "dossier"]
Method = Literal["six_hats", "triz", "scamper"]

_EXCHANGE = {
    "en": "The council asked: {}\n\nReply: {}",
    "fr": "Question du conseil\u00a0: {}\n\nRéponse\u00a0: {}",
}


def _kept_as_typed(text: object) -> object:
    return storable(text) if isinstance(text, str) else text


_WHEN_SET = Field(exclude_if=lambda value: value in (None, ()))
"""A run shows its request, in which the client of 0.1.0 refuses any field that it does not know."""


def _question_is_optional(schema: dict[str, Any]) -> None:
    if schema["required"] == ["question"]:  # As it is sent. As it is returned, every field is there.
        del schema["required"]


TypedText = Annotated[str, Field(max_length=MAX_DRAFT_CHARACTERS), BeforeValidator(_kept_as_typed)]


class RunRequest(Submitted):
    model_config = ConfigDict(json_schema_extra=_question_is_optional)

    question: Question
    """Needed in every mode but `check`."""
    mode: Mode = "auto"
    criteria: Annotated[tuple[Criterion, ...], Field(max_length=MAX_CRITERIA)] = ()
    document_ids: Annotated[tuple[UUID, ...], Field(max_length=MAX_DOCUMENTS)] = ()
    library_ids: Annotated[tuple[UUID, ...], Field(max_length=MAX_LIBRARIES_NAMED), _WHEN_SET] = ()
    conversation_id: UUID | None = None
    rerun_of: Annotated[UUID | None, _WHEN_SET] = None
    """The run of that conversation which this one asks again: the thread then stops before it."""
    grounding: GroundingWish = "auto"
    plainness: Plainness = "standard"
    depth: Depth = "standard"
    method: Method | None = None
    pack: PackId | None = None
    """Without one, the account's default."""
    caution: Caution = "balanced"
    max_cost_usd: Budget | None = None
    clarification: Clarification | None = None
    clarifying_question: Annotated[Clarification | None, _WHEN_SET] = None
    """What `clarification` replies to. Without it, what the framing of this question last asked."""
    pipeline: Annotated[str, Field(max_length=100), TIDY] | Pipeline | None = None
    rules: Annotated[RuleSetName | None, _WHEN_SET] = None
    """Without one, the instance's."""
    draft: Annotated[TypedText | None, _WHEN_SET] = None
    """For `check`: the text to check, unless `draft_document_id` names a file."""
    draft_document_id: Annotated[UUID | None, _WHEN_SET] = None

    @model_validator(mode="before")
    @classmethod
    def _a_draft_needs_no_question(cls, given: Any) -> Any:
        mode = given.get("mode") if isinstance(given, dict) else None
        if isinstance(mode, str) and mode in MODES and MODES[mode].takes_draft:
            question = given.get("question")
            if question is None or (isinstance(question, str) and not question.strip()):
                return given | {"question": DEFAULT_QUESTION[guess_language(str(given.get("draft") or ""))]}
        return given

    @property
    def clarified(self) -> str:
        """The reply, under the question that it answers: « Oui, en 2028 » means nothing alone."""
        if not (self.clarification and self.clarifying_question):
            return self.clarification or ""
        return _EXCHANGE[guess_language(self.question)].format(self.clarifying_question, self.clarification)

    @field_validator("method")
    @classmethod
    def _needs_a_dossier(cls, method: Method | None, others: ValidationInfo) -> Method | None:
        if method and others.data.get("depth") != "dossier":
            raise FieldFault(
                "a method structures a dossier: set depth to 'dossier', or leave method out",
                fr="une méthode structure un dossier : choisissez cette profondeur, ou ôtez la méthode",
            )
        return method


class Memory(Frozen):
    """The conversation's last exchange, already cut to size."""

    question: str
    answer: str


class RunInput(Frozen):
    request: RunRequest
    pack: str = GENERAL_PACK_ID
    memory: Memory | None = None
    """With a `thread`, only the roles that prepare the run read this, for its question."""
    thread: Thread | None = None
    instructions: str = ""
    """The account's standing instructions, then the caller's."""
    libraries: tuple[AttachedLibrary, ...] = ()
    libraries_withheld: int = 0
    """How many of the pack's libraries the account may not read."""
    documents: tuple[AttachedDocument, ...] = ()
    blocked_domains: tuple[str, ...] = ()
    """The account's own, on top of the instance's."""
    pipeline: Pipeline | None = None
    rules: Rules = REFERENCE
    draft: Draft | None = None
    earlier: EarlierVersion | None = None

    @property
    def has_documents(self) -> bool:
        return bool(self.documents or self.libraries)
