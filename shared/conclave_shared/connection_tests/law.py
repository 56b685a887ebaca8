"""The short jobs by which the settings page asks the scout about its sources of law."""

from datetime import date
from typing import Literal

from conclave_shared.values import Frozen, Submitted

LAW_STATUS = "law_status"
LAW_TEST = "law_test"

LawService = Literal["piste", "judilibre", "eurlex", "openlegi"]


class CopiedCode(Frozen):
    title: str
    copy_date: date
    whole: bool
    articles: int


class LawStatus(Frozen):
    services: tuple[LawService, ...]
    """Those that are set up."""
    local_copy: tuple[CopiedCode, ...]


class LawTest(Submitted):
    service: LawService


class LawTestResult(Frozen):
    service: LawService
    latency_ms: int
    found: str
    """The title of the well-known text that was looked up."""
