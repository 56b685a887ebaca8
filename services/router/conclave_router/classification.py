"""What the classifying call is shown, and what it returns."""

from typing import Literal

from pydantic import Field

from conclave_shared.runs.routing import Classification, Nature, Volatility, tidy_queries
from conclave_shared.values import Frozen


class RouterReply(Frozen):
    nature: Nature
    complexity: int = Field(description="From 1 to 5.")
    stakes: Literal["low", "medium", "high"]
    volatility: Volatility
    document_volume: Literal["none", "small", "large"]
    arbitration: bool
    controversy: bool
    verifiable: bool
    queries: list[str]
    suggested_pack: str

    def checked(self, pack_ids: set[str]) -> Classification:
        corrected = {
            "complexity": min(max(self.complexity, 1), 5),
            "queries": tidy_queries(self.queries),
            "suggested_pack": self.suggested_pack if self.suggested_pack in pack_ids else None,
        }
        return Classification.model_validate(self.model_dump() | corrected)
