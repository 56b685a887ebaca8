"""A judge's score, from 0 to 10."""

import math
from typing import Annotated

from pydantic import BeforeValidator, Field


def _rounded(score: object) -> object:
    return math.floor(score + 0.5) if isinstance(score, float) and math.isfinite(score) else score


Score = Annotated[int, Field(ge=0, le=10), BeforeValidator(_rounded)]
"""Asked for whole, but 7.5 is no reason to lose a review: some hosts take a schema as a hint."""
