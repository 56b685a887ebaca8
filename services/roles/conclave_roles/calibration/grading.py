"""Whether one review of a case passes."""

from conclave_roles.calibration.matching import is_serious, match_defects, quotes_everything
from conclave_shared.calibration.cases import Case
from conclave_shared.calibration.trials import Grade, Shortfall
from conclave_shared.runs.review import Audit

MIN_RECALL_PERCENT = 80


def grade(case: Case, audit: Audit) -> Grade:
    findings = match_defects(case, audit.problems)
    found = sum(finding is not None for finding in findings)
    checks: dict[Shortfall, bool] = {
        "wrong_verdict": audit.verdict != case.verdict,
        "missed_defects": 100 * found < MIN_RECALL_PERCENT * len(findings),
        "false_alarm": case.is_control and any(map(is_serious, audit.problems)),
    }
    return Grade(
        findings=findings,
        shortfalls=tuple(shortfall for shortfall, applies in checks.items() if applies),
        quotes_ignored=quotes_everything(case, audit.problems),
    )
