"""What a program gets beside the text of an answer, through MCP and the OpenAI endpoint."""

from typing import Any

from conclave_gateway.exports.marks import marked_answer
from conclave_gateway.runs.schemas import Run

_FIELDS = {
    "id",
    "conversation_id",
    "status",
    "mode",
    "rules",
    "answer",
    "control_index",
    "coverage",
    "coverage_text",
    "claims",
    "evidence",
    "repairs",
    "corrections",
    "version",
    "approval",
    "legal_references",
    "documents",
    "diagnostics",
    "cost_usd",
}
_SOURCE = {"id", "title", "publisher", "published", "url"}
_LEFT_OPEN = ("disagreements", "missing_data", "blind_spots")


def summary(run: Run) -> dict[str, Any]:
    """`marked_answer` is the text to show. `answer` has no marks, since `claims` has offsets in it."""
    ruling = run.debate.arbitration.model_dump(mode="json") if run.debate and run.debate.arbitration else {}
    return {
        **run.model_dump(mode="json", include=_FIELDS),
        "marked_answer": None if run.answer is None else marked_answer(run, run.language),
        "sources": [source.model_dump(mode="json", include=_SOURCE) for source in run.sources],
        **{name: ruling.get(name, []) for name in _LEFT_OPEN},
    }
