"""The versions of the checks. A receipt is verified by the version that made it."""

from collections.abc import Callable
from typing import NamedTuple

from conclave_consolidator import checks_v1
from conclave_shared.citations import Checked, Citable, Evidence, check_citations, check_evidence


class Checks(NamedTuple):
    version: int
    citations: Callable[[str, Citable], Checked]
    evidence: Callable[[str, Citable], tuple[Evidence, ...]]


RELEASE_0_1 = Checks(1, checks_v1.check_citations, checks_v1.check_evidence)
CURRENT = Checks(2, check_citations, check_evidence)
CHECKS = {checks.version: checks for checks in (RELEASE_0_1, CURRENT)}
