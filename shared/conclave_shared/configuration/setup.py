"""An instance's configuration at one revision."""

from typing import Literal, get_args

from conclave_shared.llm.messages import DataCollection
from conclave_shared.llm.models import Effort, ModelSpec
from conclave_shared.runs.packs import Pack
from conclave_shared.values import Frozen
from conclave_shared.values.rule_sets import RuleSetName

Role = Literal[
    "router",
    "scout",
    "analyst",
    "builder",
    "reviewer",
    "revision",
    "debater",
    "critic",
    "arbiter",
    "framer",
    "adviser",
    "council_reviewer",
    "chair",
    "annotator",
    "supervisor",
    "checker",
    "repair",
    "summariser",
]
ROLES: tuple[Role, ...] = get_args(Role)


class Assignment(Frozen):
    model: str | None = None
    fallbacks: tuple[str, ...] = ()
    temperature: float | None = None
    effort: Effort | None = None


class Prompt(Frozen):
    version: int
    body: str
    temperature: float | None
    fingerprint: str


class SearchSettings(Frozen):
    enabled: bool = True
    results_per_query: int = 8
    characters_per_source: int = 1_500
    primary_publishers: tuple[str, ...] = ()
    blocked_domains: tuple[str, ...] = ()


class Setup(Frozen):
    revision: int = 0
    models: tuple[ModelSpec, ...] = ()
    """The chat models that may serve: active, and still in their catalogue."""
    embedding_model: ModelSpec | None = None
    roles: dict[str, Assignment] = {}
    prompts: dict[str, Prompt] = {}
    packs: dict[str, Pack] = {}
    search: SearchSettings = SearchSettings()
    data_collection: DataCollection = "deny"
    panel_size: int = 3
    page_budget: int = 60
    rules: RuleSetName = "reference"

    def model(self, model_id: str | None) -> ModelSpec | None:
        return next((model for model in self.models if model.id == model_id), None)

    def assignment(self, role: Role) -> Assignment:
        return self.roles.get(role) or Assignment()
