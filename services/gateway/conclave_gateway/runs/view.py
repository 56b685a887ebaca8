"""Assembles a run from what its stages stored."""

from typing import Any

from conclave_gateway.costs import known_cost
from conclave_gateway.runs.milestones import milestones
from conclave_gateway.runs.schemas import Player, Run
from conclave_shared.citations.language import guess_language
from conclave_shared.runs.request import RunInput
from conclave_shared.runs.routing import Routing
from conclave_shared.store.database import Row


def assemble(row: Row) -> Run:
    given = RunInput.model_validate(row["input"])
    states = {stage["name"]: stage["state"] for stage in row["stages"]}
    outputs = {stage["name"]: stage["output"] for stage in row["stages"] if stage["output"]}
    routing = Routing.model_validate(outputs["router"]) if "router" in outputs else None
    notes = [note for stage in row["stages"] for note in stage["diagnostics"]]
    return Run.model_validate(
        {
            **row,
            **_sources(routing, states, outputs),
            **_results(outputs, row["draft"]),
            "mode": routing.mode if routing else given.request.mode,
            "language": guess_language(row["question"]),
            "request": given.request,
            "pack": given.pack,
            "documents": given.documents,
            "routing": routing,
            "diagnostics": _distinct([*notes, *filter(None, [row["failure"]])]),
            "milestones": milestones(routing, row["status"], states, [call["role"] for call in row["calls"]]),
            "waiting_for": _waiting_for(states),
            "players": _players(row["calls"]),
            "call_count": len(row["calls"]),
            "cost_usd": known_cost(row),
            "duration_ms": None if row["status"] == "running" else row["duration_ms"],
        }
    )


def _sources(routing: Routing | None, states: dict[str, str], outputs: dict[str, Any]) -> Row:
    grounding = outputs.get("scout", {})
    without_result = "echoue" if states.get("scout") == "done" else routing and routing.not_grounded
    return {
        "grounding_status": grounding.get("status", without_result),
        "sources": grounding.get("sources", ()),
        "refused_sources": grounding.get("refused", ()),
        "queries": grounding.get("queries", ()),
        "note": outputs.get("analyst", {}).get("note"),
    }


def _results(outputs: dict[str, Any], streamed_draft: str | None) -> Row:
    """Where the consolidator has checked a part of the deliberation, its version is the one shown."""
    made, checked = outputs.get("roles", {}), outputs.get("consolidator", {})
    debate, council, markup = made.get("debate"), made.get("council"), made.get("markup")
    return {
        "answer": checked.get("answer"),
        "control_index": checked.get("control_index"),
        "evidence": checked.get("evidence", ()),
        "violations": checked.get("violations", ()),
        "draft": checked["draft"] if checked else _prose(streamed_draft),
        "draft_violations": made.get("draft_violations", ()),
        "rounds": made.get("rounds", ()),
        "debate": debate | {"arbitration": checked["arbitration"]} if debate and checked else debate,
        "council": council | {"verdict": checked["council_verdict"]} if council and checked else council,
        "markup": markup,
        "annotations": markup["annotations"] if markup else (),
    }


def _prose(draft: str | None) -> str | None:
    """A stopped run never meets the render barrier, and must not show raw JSON either."""
    return None if draft is None or draft.lstrip().startswith("{") else draft


def _waiting_for(states: dict[str, str]) -> list[str]:
    waiting = {name: state for name, state in states.items() if state in ("waiting", "pending", "ready")}
    return ["documents" if state == "waiting" else name for name, state in waiting.items()]


def _players(calls: list[Row]) -> list[Player]:
    played = dict.fromkeys((call["role"], call["model"]) for call in calls if call["answered"])
    return [Player(role=role, model=model) for role, model in played]


def _distinct(diagnostics: list[Row]) -> list[Row]:
    return list({(note["code"], note["message"]): note for note in diagnostics}.values())
