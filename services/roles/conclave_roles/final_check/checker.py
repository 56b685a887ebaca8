"""One call to the checker: what it is shown, and how its reply becomes judgements."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from pydantic import BaseModel, ConfigDict, Field, field_validator

from conclave_roles.final_check.batches import position_of, room_for_material
from conclave_roles.final_check.material import Material, one_line
from conclave_shared.citations import Passage, Statement
from conclave_shared.claims.model import WORST_FIRST, Judgement, ProposedVerdict
from conclave_shared.compute.pools import in_thread
from conclave_shared.configuration.casting import Cast
from conclave_shared.stages.asking import ask_structured, compose, material, sections
from conclave_shared.stages.work import Work
from conclave_shared.values import shorten

MAX_PROOF_SENTENCES = 12
MAX_CALCULATION_CHARACTERS = 500

_RANGE = re.compile(r"(\d{1,6})\s*[-–]\s*E?(\d{1,6})", re.IGNORECASE)
_QUOTED_AFTER_ID = re.compile(r"""(?<=[\d\]])(?::|\s+[("«“]).*""", re.DOTALL)


class ClaimVerdict(BaseModel):
    # The proof comes before the verdict, so that the model judges after it has looked.
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = Field(description="The statement's id, such as C1.")
    proof: list[str] = Field([], description="The ids of the sentences that decide it, such as E3.")
    calculation: str = Field("", description="For a computed figure, such as 1200 * 12 = 14400; else empty.")
    verdict: ProposedVerdict


class CheckerReply(BaseModel):
    claims: list[ClaimVerdict]

    @field_validator("claims", mode="before")
    @classmethod
    def _readable(cls, entries: object) -> object:
        """One entry with no known verdict leaves its statement unchecked, and not the whole batch."""
        if not isinstance(entries, list):
            return entries
        tidy = [_tidied(each) for each in entries if isinstance(each, dict)]
        return [each for each in tidy if each["verdict"] in get_args(ProposedVerdict)] or entries


def _tidied(entry: dict[str, object]) -> dict[str, object]:
    """As a host that takes the schema for a hint lets it through: nulls, `Not factual`, a lone id."""
    given = {name: value for name, value in entry.items() if value is not None}
    proof = given.get("proof", [])
    verdict = re.sub(r"[ -]", "_", str(given.get("verdict")).strip().lower())
    return given | {"verdict": verdict, "proof": proof if isinstance(proof, list) else [proof]}


@dataclass(frozen=True)
class Judged:
    model: str
    judgements: tuple[Judgement, ...]
    """A statement that the checker skipped has none."""


async def judge(
    work: Work, key: str, checker: Cast, statements: Sequence[Statement], evidence: Material
) -> Judged:
    """Raises StepFailed."""
    room = room_for_material(checker.model)
    conversation = evidence.conversation(room // 2)
    shown = await in_thread(evidence.chosen_for, statements, room - len(conversation))
    lines = (f"[C{number}] {_with_references(each)}" for number, each in enumerate(statements, 1))
    user = sections(conversation, evidence.numbered(shown), material("statements", "\n".join(lines)))
    brief = compose(work.setup, work.today, "checker", user)
    reply = await ask_structured(work, key, checker, brief, CheckerReply)
    judgements = judgements_of(reply.value, statements, shown)
    return Judged(
        reply.model,
        tuple(
            each.model_copy(update={"headings": evidence.headings_over(each.proof)}) for each in judgements
        ),
    )


def judgements_of(
    reply: CheckerReply, statements: Sequence[Statement], shown: Sequence[Passage]
) -> tuple[Judgement, ...]:
    """Entries are matched by id alone. Of two for one statement, the harsher counts."""
    entries: dict[int, ClaimVerdict] = {}
    for entry in sorted(reply.claims, key=lambda each: WORST_FIRST.index(each.verdict)):
        if (position := position_of(entry.id, "C", len(statements))) is not None:
            entries.setdefault(position, entry)
    return tuple(_judgement(statements[n], entries[n], shown) for n in sorted(entries))


def _judgement(statement: Statement, entry: ClaimVerdict, shown: Sequence[Passage]) -> Judgement:
    named = {position_of(label, "E", len(shown)) for written in entry.proof for label in _labels(written)}
    known = sorted(position for position in named if position is not None)
    return Judgement(
        wording=statement.wording,
        references=statement.references,
        verdict=entry.verdict,
        proof=tuple(shown[position] for position in known[:MAX_PROOF_SENTENCES]),
        invented_proof=None in named,
        calculation=shorten(one_line(entry.calculation), MAX_CALCULATION_CHARACTERS),
    )


def _labels(written: str) -> Iterator[str]:
    """Some models put `E3, E4` or `E3-E5` in one entry, or the sentence after its id."""
    for part in filter(str.strip, re.split(r"[,;]| and | et ", _QUOTED_AFTER_ID.sub("", written))):
        span = _RANGE.search(part)
        if span and 0 < int(span[2]) - int(span[1]) < MAX_PROOF_SENTENCES:
            yield from map(str, range(int(span[1]), int(span[2]) + 1))
        else:
            yield part


def _with_references(statement: Statement) -> str:
    """Spells out the references that reach the statement from the end of its paragraph."""
    inherited = (name for name in statement.references if f"[{name}]" not in statement.wording)
    return one_line(" ".join([statement.wording, *(f"[{name}]" for name in inherited)]))
