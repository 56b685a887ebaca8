"""The outcome of one check."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    """With a `warning` Conclave works, but does less than it could. With a `failure` it does not work."""

    verdict: Literal["ok", "warning", "failure"]
    subject: str
    detail: str
