"""Which mode a run gets. The model describes the question; these rules choose."""

from typing import NamedTuple

from conclave_router import notices
from conclave_shared.runs.modes import AUTO, MODES, Mode, RunMode, given_documents
from conclave_shared.runs.routing import Caution, Classification
from conclave_shared.values.diagnostics import Diagnostic

_STAKES = {"low": 0, "medium": 1, "high": 2}


class Thresholds(NamedTuple):
    quick_complexity: int
    quick_stakes: int
    debate_stakes: int
    debate_signals: int
    """How many of three it takes: stakes, a request to arbitrate, a controversy."""


THRESHOLDS: dict[Caution, Thresholds] = {
    "thrifty": Thresholds(quick_complexity=3, quick_stakes=1, debate_stakes=2, debate_signals=2),
    "balanced": Thresholds(quick_complexity=2, quick_stakes=0, debate_stakes=2, debate_signals=1),
    "demanding": Thresholds(quick_complexity=1, quick_stakes=0, debate_stakes=1, debate_signals=1),
}


def mode_for(question: Classification | None, caution: Caution) -> RunMode:
    if question is None:
        return "verified"
    limits, stakes = THRESHOLDS[caution], _STAKES[question.stakes]
    signals = (stakes >= limits.debate_stakes) + question.arbitration + question.controversy
    if signals >= limits.debate_signals:
        return "debate"
    light = question.complexity <= limits.quick_complexity and stakes <= limits.quick_stakes
    return "quick" if light and not signals and question.document_volume != "large" else "verified"


def choose_mode(
    asked: Mode, proposed: RunMode, *, has_documents: bool, model_count: int
) -> tuple[RunMode, list[Diagnostic]]:
    """The mode that runs, and a word on any switch. `proposed` counts only when `auto` was asked."""
    if (mode := given_documents(asked, attached=has_documents)) != asked:
        switch = notices.DOCUMENTS_FORCE_ANALYSIS if has_documents else notices.ANALYSIS_WITHOUT_DOCUMENT
        return mode, [switch()]
    if asked != AUTO:
        return asked, []
    if model_count < MODES[proposed].least_models_in_auto and proposed != "verified":
        return "verified", [notices.TOO_FEW_MODELS_TO_DEBATE(count=model_count)]
    return proposed, []
