from typing import Annotated, Self

from pydantic import Field, model_validator

from conclave_gateway.models.schemas import ModelId
from conclave_gateway.roles.line_up import Seating
from conclave_shared.configuration.setup import Role
from conclave_shared.llm.models import Effort
from conclave_shared.values import FieldFault, Frozen, Submitted
from conclave_shared.values.diagnostics import Diagnostic

MAX_DECLARED_FALLBACKS = 4

Temperature = Annotated[float, Field(ge=0, le=2)]


class RoleAssignment(Submitted):
    model: ModelId | None = None
    """Null leaves the choice to Conclave."""
    fallbacks: Annotated[tuple[ModelId, ...], Field(max_length=MAX_DECLARED_FALLBACKS)] = ()
    temperature: Temperature | None = None
    """Beats the prompt's."""
    effort: Effort | None = None
    """Of reasoning. Null is the role's own; a model gets the nearest that it takes."""

    @property
    def models(self) -> tuple[str, ...]:
        return (self.model, *self.fallbacks) if self.model else self.fallbacks

    @model_validator(mode="after")
    def _check_distinct(self) -> Self:
        if len(set(self.models)) < len(self.models):
            raise FieldFault(
                "a model cannot appear twice among the main model and its fallbacks",
                fr="un modèle ne peut figurer deux fois parmi le modèle principal et ses replis",
            )
        return self


class RoleState(Frozen):
    role: Role
    needs_structured_output: bool
    model: str | None
    fallbacks: tuple[str, ...]
    temperature: float | None
    effort: Effort | None
    default_effort: Effort
    seating: Seating
    players: tuple[str, ...]
    """The model that a short question would get now in each seat; empty if none suits the role."""
    serving_model: str | None
    """The first of them."""
    diagnostics: tuple[Diagnostic, ...]
    """Why that one, when it is not simply the one assigned."""
    version: str
    """To send as `If-Match` with a change."""
