"""What a debate or a council that did not end had already paid for, read from its journal.

A stop needs no worker, and replies in flight arrive after it, so the stage cannot store this itself.
"""

from collections.abc import Sequence
from contextlib import suppress

from conclave_gateway.runs.stored import PaidReply
from conclave_shared.citations import check_citations
from conclave_shared.llm.parsing import InvalidOutput, parse_structured
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.council import ADVISERS, Advice, Council, Framing
from conclave_shared.runs.debate import Debate, Proposal
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.values import Frozen, shorten

_LETTERS = "ABCDE"


class _Ruling(Frozen):
    answer: str


def salvaged(replies: Sequence[PaidReply], case: CaseFile) -> Deliberation:
    """Letters follow the seats: the shuffled ones are given only once every member has answered."""
    return Deliberation(
        text="", draft=_ruling(replies), debate=_debate(replies), council=_council(replies, case)
    )


def _debate(replies: Sequence[PaidReply]) -> Debate | None:
    answers = sorted(_by_seat(replies, "debater").items())
    proposals = tuple(
        Proposal(label=label, model=reply.model, text=reply.text)
        for label, (_, reply) in zip(_LETTERS, answers, strict=False)
    )
    return Debate(proposals=proposals) if proposals else None


def _council(replies: Sequence[PaidReply], case: CaseFile) -> Council | None:
    heard = _by_seat(replies, "adviser")
    advice = tuple(
        Advice(
            adviser=seat,
            letter=letter,
            model=heard[seat].model,
            text=check_citations(heard[seat].text, case.citable).text.strip() or "—",
        )
        for letter, seat in zip(_LETTERS, (each for each in ADVISERS if each in heard), strict=False)
    )
    return Council(framing=_framing(replies, case), advice=advice) if advice else None


def _ruling(replies: Sequence[PaidReply]) -> str | None:
    """The arbiter's answer, if the debate was stopped while that was being checked."""
    for reply in _by_seat(replies, "arbiter").values():
        with suppress(InvalidOutput):
            return parse_structured(reply.text, _Ruling).answer
    return None


def _by_seat(replies: Sequence[PaidReply], role: str) -> dict[str, PaidReply]:
    """A key reads `advice/executor#stand-in`. A seat's later reply replaces its first."""
    return {
        reply.step.partition("#")[0].partition("/")[2]: reply
        for reply in replies
        if reply.role == role and reply.text.strip()
    }


def _framing(replies: Sequence[PaidReply], case: CaseFile) -> Framing:
    for reply in _by_seat(replies, "framer").values():
        with suppress(InvalidOutput):
            return parse_structured(reply.text, Framing).model_copy(update={"clarifying_question": None})
    return Framing(decision=shorten(case.question, 500), context="", stakes="")
