"""The report of a reviewer's campaign."""

from conclave.campaigns.following import CONCLUSIONS, Bench, Lines, cost, percent
from conclave_gateway.calibration.schemas import Campaign
from conclave_shared.calibration.cases import DOMAINS

_WORDS = {"passed": "passed", "failed": "FAILED", "incomplete": "incomplete", "not_run": "-"}


def _report(campaign: Campaign) -> Lines:
    score = campaign.score
    yield _line("", *DOMAINS, "pattern"), "bold"
    for row in score.patterns:
        outcome = _WORDS[row.outcome] + (", local skill" if row.local_skill else "")
        yield _line(row.pattern, *(_WORDS[row.domains[domain]] for domain in DOMAINS), outcome), None
    yield f"\nCases passed:  {percent(score.pass_rate)}", None
    yield f"Defects found: {percent(score.detection)}", None
    yield f"False alarms:  {percent(score.false_alarms)}", None
    yield f"Cost:          {cost(campaign)}\n", None
    if score.missing_coverage:
        yield f"Missing coverage: {', '.join(score.missing_coverage)}.", "dim"
    for earlier in campaign.regressions:
        drop = f"from {earlier.change.before:.0%} to {earlier.change.after:.0%}"
        yield f"Regression: {drop} since campaign {earlier.campaign_id} ({earlier.model}).", "red"
    for diagnostic in campaign.diagnostics:
        yield diagnostic.message, "yellow" if diagnostic.kind == "reservation" else "dim"
    yield CONCLUSIONS[score.conformity]


def _line(pattern: str, *cells: str) -> str:
    return (f"{pattern:5}" + "".join(f"{cell:12}" for cell in cells)).rstrip()


REVIEWERS = Bench(
    path="/api/v1/calibration/campaigns",
    shape=Campaign,
    command="conclave calibrate",
    unit="reviews",
    progress=lambda campaign: (campaign.trials_done, campaign.trials),
    report=_report,
)
