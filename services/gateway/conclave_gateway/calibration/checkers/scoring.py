"""How well a checker tells supported claims from the others."""

from collections.abc import Callable, Sequence
from typing import get_args

from conclave_gateway.calibration.conformity import Conformity
from conclave_gateway.calibration.rates import Rate, rate
from conclave_shared.calibration.claims import ClaimTrial, Label, is_right
from conclave_shared.values import Frozen

MIN_DETECTION = 0.8
MAX_FALSE_ALARMS = 0.2


class Accuracy(Frozen):
    detection: Rate | None
    """Of the claims that are not supported, those shown as not proved."""
    false_alarms: Rate | None
    """Of the supported claims, those not shown as proved."""
    balanced: float | None
    """The mean of the right shares on both sides. Any constant reply gets 0.5 at most."""


class KindScore(Frozen):
    label: Label
    kind: str
    right: Rate


class CheckerScore(Accuracy):
    """On the verdicts that a reader would see, after code has checked each proof."""

    model_alone: Accuracy
    """On the checker's own word."""
    skipped: int
    sets: dict[str, Accuracy]
    kinds: tuple[KindScore, ...]


def score(trials: Sequence[ClaimTrial]) -> CheckerScore:
    sets = sorted({trial.set for trial in trials})
    kinds: dict[tuple[Label, str], list[list[bool]]] = {}
    for trial in sorted(trials, key=lambda each: (get_args(Label).index(each.label), each.kind)):
        kinds.setdefault((trial.label, trial.kind), []).append([judged_right(trial)])
    return CheckerScore(
        **vars(_accuracy(trials, judged_right)),
        model_alone=_accuracy(trials, lambda trial: is_right(trial.label, trial.proposed)),
        skipped=sum(trial.proposed == "unchecked" for trial in trials),
        sets={name: _accuracy([each for each in trials if each.set == name], judged_right) for name in sets},
        kinds=tuple(
            KindScore(label=label, kind=kind, right=right)
            for (label, kind), results in kinds.items()
            if (right := rate(results))
        ),
    )


def conformity(accuracy: Accuracy, *, complete: bool) -> Conformity:
    if not complete or accuracy.detection is None or accuracy.false_alarms is None:
        return "incomplete"
    within = accuracy.detection.value >= MIN_DETECTION and accuracy.false_alarms.value <= MAX_FALSE_ALARMS
    return "conforming" if within else "not_conforming"


def judged_right(trial: ClaimTrial) -> bool:
    return is_right(trial.label, trial.verdict)


def _accuracy(trials: Sequence[ClaimTrial], right: Callable[[ClaimTrial], bool]) -> Accuracy:
    found = rate([[right(trial)] for trial in trials if trial.label != "supported"])
    alarms = rate([[not right(trial)] for trial in trials if trial.label == "supported"])
    balanced = round((found.value + 1 - alarms.value) / 2, 4) if found and alarms else None
    return Accuracy(detection=found, false_alarms=alarms, balanced=balanced)
