"""A stored run as the API shows it."""

from conclave_gateway.costs import known_cost
from conclave_gateway.modes.ignored import ignored_options
from conclave_gateway.remedies import with_remedy
from conclave_gateway.runs.milestones import progress
from conclave_gateway.runs.salvage import salvaged
from conclave_gateway.runs.schemas import Awaited, DecidedCorrection, OwnText, Player, Run
from conclave_gateway.runs.stored import StoredRun
from conclave_shared.citations.language import guess_language
from conclave_shared.claims.coverage import CoverageText
from conclave_shared.runs.council import Council
from conclave_shared.runs.debate import Debate
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.grounding import Grounding
from conclave_shared.runs.record import RunRecord
from conclave_shared.values.diagnostics import Diagnostic

_NOTHING_YET = Deliberation(text="")


def assemble(stored: StoredRun, *, on_screen: bool = False) -> Run:
    """`on_screen` when its owner reads it: only then is an administrator told the settings at fault."""
    record = stored.record
    given, routing, checked = record.input, record.routing, record.conclusion
    made = record.deliberation or _unfinished(stored)
    worded = with_remedy if on_screen and stored.by_admin else lambda note: note
    states = {str(stage.name): str(stage.state) for stage in stored.stages}
    grounding = made.grounding or _grounding(record, scout_ended=states.get("scout") == "done")
    roles_called = [call.role for call in stored.calls]
    milestones, final_check = progress(routing, stored.status, states, roles_called, given.rules)
    return Run(
        id=stored.id,
        conversation_id=stored.conversation_id,
        status=stored.status,
        mode=routing.mode if routing else given.request.mode,
        question=given.request.question,
        language=guess_language(given.request.question),
        # The server may have set these two for a client of 0.1.0, which would refuse them.
        request=given.request.model_copy(update={"clarifying_question": None, "rerun_of": None}),
        clarifying_question=given.request.clarifying_question,
        pack=given.pack,
        rules=given.rules.name,
        documents=record.documents,
        answer=checked.answer if checked else None,
        control_index=checked.control_index if checked else None,
        diagnostics=tuple(map(worded, _diagnostics(stored))),
        failure=worded(stored.failure) if stored.failure else None,
        grounding_status=grounding.status if grounding else None,
        sources=grounding.sources if grounding else (),
        evidence=checked.evidence if checked else (),
        side_evidence=checked.side_evidence if checked else (),
        claims=checked.claims if checked else (),
        coverage=checked.coverage if checked else None,
        coverage_text=CoverageText.of(checked.coverage, own_text=given.draft is not None)
        if checked and checked.coverage
        else None,
        repairs=made.final_check.repairs if made.final_check else (),
        legal_references=checked.legal_references if checked else (),
        own_text=OwnText(**vars(given.draft)) if given.draft else None,
        corrections=tuple(
            DecidedCorrection(**vars(each), decision=(stored.decisions or {}).get(each.id))
            for each in (checked.corrections if checked else ())
        ),
        version=given.earlier.version + 1 if given.earlier else 1,
        version_of=given.earlier.run_id if given.earlier else None,
        approval=stored.approval,
        violations=checked.violations if checked else (),
        annotations=made.markup.annotations if made.markup else (),
        draft=checked.draft if checked else _prose(stored.draft or made.draft),
        draft_call_id=stored.draft_call_id,
        draft_violations=made.draft_violations,
        routing=routing,
        queries=grounding.queries if grounding else (),
        refused_sources=grounding.refused if grounding else (),
        note=record.reading.note if record.reading else None,
        rounds=made.rounds,
        debate=_debate(made.debate, record),
        council=_council(made.council, record),
        markup=made.markup,
        milestones=milestones,
        final_check=final_check,
        waiting_for=_waiting_for(stored),
        held_up_by=tuple(
            sorted({each.waits_for for each in stored.stages if each.state == "running" and each.waits_for})
        ),
        players=_players(stored),
        call_count=len(stored.calls),
        cost_usd=known_cost(vars(stored)),
        max_cost_usd=stored.max_cost_usd,
        can_be_completed=stored.status == "partial" and any(stage.incomplete for stage in stored.stages),
        unknown_cost_calls=stored.unknown_cost_calls,
        duration_ms=None if stored.status == "running" else stored.duration_ms,
        created_at=stored.created_at,
        finished_at=stored.finished_at,
    )


def _unfinished(stored: StoredRun) -> Deliberation:
    return salvaged(stored.panel_replies, stored.record.case_file) if stored.panel_replies else _NOTHING_YET


def _grounding(record: RunRecord, *, scout_ended: bool) -> Grounding | None:
    """None while the outcome of the search is not known."""
    skipped = record.routing is not None and record.routing.not_grounded is not None
    return record.case_file.grounding if scout_ended or skipped else None


def _debate(debate: Debate | None, record: RunRecord) -> Debate | None:
    """Where the consolidator has checked a part of the deliberation, its version is the one shown."""
    if debate and record.conclusion:
        return debate.model_copy(update={"arbitration": record.conclusion.arbitration})
    return debate


def _council(council: Council | None, record: RunRecord) -> Council | None:
    if council and record.conclusion:
        return council.model_copy(update={"verdict": record.conclusion.council_verdict})
    return council


def _prose(draft: str | None) -> str | None:
    """A stopped run never meets the render barrier, and must not show raw JSON either."""
    return None if draft is None or draft.lstrip().startswith("{") else draft


def _waiting_for(stored: StoredRun) -> tuple[Awaited, ...]:
    waiting = (stage for stage in stored.stages if stage.state in ("waiting", "pending", "ready"))
    queued: list[Awaited] = ["documents" if stage.state == "waiting" else stage.name for stage in waiting]
    return (*queued, *(stage.name for stage in stored.stages if stage.state == "running" and stage.waits_for))


def _players(stored: StoredRun) -> tuple[Player, ...]:
    played = dict.fromkeys((call.role, call.model) for call in stored.calls if call.answered)
    return tuple(Player(role=role, model=model) for role, model in played)


def _diagnostics(stored: StoredRun) -> tuple[Diagnostic, ...]:
    notes = [
        *ignored_options(stored.record.input),
        *(note for stage in stored.stages for note in stage.diagnostics),
        stored.failure,
    ]
    return tuple({(note.code, note.message): note for note in notes if note}.values())
