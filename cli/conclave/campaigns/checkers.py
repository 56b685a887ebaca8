"""The report of a checker's campaign."""

from conclave.campaigns.following import CONCLUSIONS, Bench, Lines, cost, percent
from conclave_gateway.calibration.checkers.schemas import CheckerCampaign
from conclave_gateway.calibration.checkers.scoring import Accuracy


def _report(campaign: CheckerCampaign) -> Lines:
    score = campaign.score
    yield "Claims judged right, by label and kind", "bold"
    width = max((len(each.kind) for each in score.kinds), default=0)
    for each in score.kinds:
        yield f"{each.label:14}{each.kind:{width}}  {percent(each.right)}", None
    yield f"\nBalanced accuracy: {_balanced(score)}", "bold"
    yield f"  on the model's word, before code checks the proof: {_balanced(score.model_alone)}", None
    for name, accuracy in score.sets.items() if len(score.sets) > 1 else ():
        yield f"  on {name}: {_balanced(accuracy)}", None
    yield f"Faults found:      {percent(score.detection)}", None
    yield f"False alarms:      {percent(score.false_alarms)}", None
    yield f"Claims skipped:    {score.skipped}", None
    yield f"Cost:              {cost(campaign)}\n", None
    if campaign.failure:
        yield campaign.failure.message, "yellow"
    yield CONCLUSIONS[campaign.conformity]


def _balanced(accuracy: Accuracy) -> str:
    return "not measured" if accuracy.balanced is None else f"{accuracy.balanced:.1%}"


CHECKERS = Bench(
    path="/api/v1/calibration/checkers/campaigns",
    shape=CheckerCampaign,
    command="conclave calibrate --role checker",
    unit="verdicts",
    progress=lambda campaign: (campaign.claims_done, campaign.claims),
    report=_report,
)
