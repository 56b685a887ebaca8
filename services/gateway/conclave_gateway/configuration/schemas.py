from typing import Annotated, Literal

from pydantic import Field, field_validator

from conclave_gateway.audit.log import Entry
from conclave_gateway.models.schemas import ModelIds, ModelSettings
from conclave_gateway.packs.store import MAX_PACKS
from conclave_gateway.roles.schemas import RoleAssignment
from conclave_gateway.search.settings import WebSearchSettings
from conclave_shared.configuration.setup import Role
from conclave_shared.runs.packs import Pack
from conclave_shared.values import Frozen, Submitted
from conclave_shared.values.rule_sets import RuleSetName


class Configuration(Submitted):
    """It holds no secret. A section left out is left as it is, and so are the roles and packs not named."""

    version: Literal[1] = 1
    active_models: ModelIds | None = None
    """Every other model is switched off, except the embedding model of `model_settings`."""
    model_settings: ModelSettings | None = None
    roles: dict[Role, RoleAssignment] = {}
    search: WebSearchSettings | None = None
    rules: RuleSetName | None = None
    packs: Annotated[tuple[Pack, ...], Field(max_length=MAX_PACKS)] = ()

    @field_validator("packs")
    @classmethod
    def _check_distinct(cls, packs: tuple[Pack, ...]) -> tuple[Pack, ...]:
        ids = [pack.id for pack in packs]
        if repeated := sorted({id_ for id_ in ids if ids.count(id_) > 1}):
            raise ValueError(f"two packs have the id {repeated[0]}")
        return packs

    @property
    def wanted_models(self) -> tuple[str, ...]:
        embedding = self.model_settings.embedding_model if self.model_settings else None
        return (*(self.active_models or ()), *filter(None, [embedding]))

    @property
    def named_models(self) -> set[str]:
        return {*self.wanted_models, *(model for role in self.roles.values() for model in role.models)}


class AppliedConfiguration(Frozen):
    dry_run: bool
    entries: tuple[Entry, ...]
    """What changed or would change, as the audit log words it."""
