"""The versions of the checks. A receipt is verified by the version that made it."""

from collections.abc import Callable
from typing import NamedTuple

from conclave_shared.citations import Checked, Citable, Evidence, check_citations, check_evidence


class Checks(NamedTuple):
    version: int
    citations: Callable[[str, Citable], Checked]
    evidence: Callable[[str, Citable], tuple[Evidence, ...]]


CURRENT = Checks(1, check_citations, check_evidence)
CHECKS = {checks.version: checks for checks in (CURRENT,)}
