"""Asks the writer for replacements of the statements that failed, and puts them in the text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field, field_validator

from conclave_roles.final_check.batches import position_of, room_for_material
from conclave_roles.final_check.material import Material, one_line
from conclave_shared import citations
from conclave_shared.citations import Checked, Citable, Passage, Statement, Violation
from conclave_shared.claims.model import Judgement
from conclave_shared.compute.pools import in_thread
from conclave_shared.configuration.casting import Cast
from conclave_shared.runs.thread import REFERENCE, without_references
from conclave_shared.stages.asking import ask_structured, material, sections
from conclave_shared.stages.run_context import RunContext


class ReplacementText(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = Field(description="The statement's id, such as C1.")
    text: str = Field(description="What takes its place, in Markdown, with its references.")

    @field_validator("text", mode="before")
    @classmethod
    def _nothing_is_empty(cls, text: object) -> object:
        """The prompt allows "nothing" for a statement that is right, which some models write as null."""
        return "" if text is None else text


class RepairReply(BaseModel):
    replacements: list[ReplacementText]


@dataclass(frozen=True)
class Fault:
    statement: Statement
    judgement: Judgement
    remark: str = ""
    """What code found, beside the verdict."""


@dataclass(frozen=True)
class Replacement:
    fault: Fault
    text: str
    violations: tuple[Violation, ...] = ()
    """The citation faults that were corrected in `text`."""


async def ask_for_replacements(
    run: RunContext, key: str, writer: Cast, faults: Sequence[Fault], evidence: Material, *, typed: bool
) -> list[Replacement]:
    """Only those that change the statement and can stand in its place. Raises StepFailed."""
    statements, room = [fault.statement for fault in faults], room_for_material(writer.model)
    nearest = await in_thread(evidence.chosen_for, statements, room)
    shown = evidence.including(nearest, (each for fault in faults for each in fault.judgement.proof))
    listed = "\n".join(_describe(number, fault, shown) for number, fault in enumerate(faults, 1))
    brief = run.brief(
        "repair",
        sections(evidence.numbered(shown), material("statements", listed)),
        after=["repair.typed"] * typed,
    )
    reply = await ask_structured(run.work, key, writer, brief, RepairReply)
    return replacements_of(reply.value, faults, None if typed else run.case_file.citable)


def replacements_of(
    reply: RepairReply, faults: Sequence[Fault], citable: Citable | None
) -> list[Replacement]:
    """With no `citable`, the text is a person's: labels that the model added are taken out."""
    texts = {position_of(each.id, "C", len(faults)): one_line(each.text) for each in reply.replacements}
    replacements = []
    for position, fault in enumerate(faults):
        given, original = texts.get(position, ""), fault.statement.text
        if citable:
            checked = citations.check_citations(given, citable)
        else:
            checked = Checked(text=given if REFERENCE.search(original) else without_references(given))
        if _can_replace(_with_bars(original), text := checked.text.strip()):
            text = re.sub(r" ?\| ?", "\t", text) if _is_tabbed(original) else text
            replacements.append(Replacement(fault, text, checked.violations))
    return replacements


def replaced(text: str, replacements: Sequence[Replacement]) -> tuple[str, list[tuple[int, int]]]:
    """The new text, and where each replacement lies in it. They must be in the order of the text."""
    result, spans, position = "", [], 0
    for each in replacements:
        result += text[position : each.fault.statement.start]
        spans.append((len(result), len(result) + len(each.text)))
        result, position = result + each.text, each.fault.statement.end
    return result + text[position:], spans


def _is_tabbed(statement: str) -> bool:
    return "\t" in statement and "|" not in statement


def _with_bars(statement: str) -> str:
    """On one line. The cells of a file's table come apart by tabs, which a model would not give back."""
    return one_line(statement.replace("\t", " | ") if _is_tabbed(statement) else statement)


def _can_replace(shown: str, text: str) -> bool:
    """A table row must keep its cells."""
    same_cells = "|" not in shown or text.count("|") == shown.count("|")
    return any(map(str.isalnum, text)) and text != shown and same_cells


def _describe(number: int, fault: Fault, shown: Sequence[Passage]) -> str:
    statement, judgement = fault.statement, fault.judgement
    proof = ", ".join(f"E{n}" for n, sentence in enumerate(shown, 1) if sentence in judgement.proof)
    lines = [f"[C{number}] {_with_bars(statement.text)}"]
    if statement.wording != one_line(statement.text):
        lines.append(f"  In its context: {statement.wording}")
    if fault.remark:
        lines.append(f"  Found by code: {one_line(fault.remark)}")
    cited = ", ".join(statement.references) or "nothing"
    return "\n".join([*lines, f"  Verdict: {judgement.verdict}. Cites: {cited}. See: {proof or 'nothing'}."])
