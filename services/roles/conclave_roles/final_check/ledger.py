"""The verdicts gathered so far in a run, so that a statement is paid for once."""

from collections.abc import Sequence

from conclave_roles.final_check.batches import FIXED_TOKENS, in_batches
from conclave_roles.final_check.checker import judge
from conclave_roles.final_check.material import Material
from conclave_roles.final_check.notices import FINAL_CHECK_UNAVAILABLE, TOO_SMALL_TO_CHECK
from conclave_roles.legal_references.register import ROOM_CHARACTERS, Register
from conclave_shared import citations
from conclave_shared.citations import Statement
from conclave_shared.claims.model import FinalCheck, Judgement
from conclave_shared.claims.verdicts import Identity, identity
from conclave_shared.compute.pools import in_thread
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.work import together
from conclave_shared.values.diagnostics import Diagnostic

WANTED_TOKENS = FIXED_TOKENS + 6_000
"""A smaller window still serves, with fewer statements to a call."""


class Ledger:
    """`writer` only steers the choice of the checker, who is never told."""

    def __init__(self, run: RunContext, writer: str | None, *, law_characters: int = ROOM_CHARACTERS) -> None:
        self._run = run
        self.references = Register(run, law_characters)
        self._writer = run.setup.model(writer)
        self._judgements: dict[Identity, Judgement] = {}
        self._failures: dict[Identity, Diagnostic] = {}
        self._sources_when_asked: dict[Identity, int] = {}
        self._models: dict[str, None] = {}
        self._material: tuple[CaseFile, Material] | None = None

    async def check(self, key: str, text: str, case: CaseFile) -> tuple[Statement, ...]:
        """Has the new statements of `text` judged, and returns them all. Its citations must be checked."""
        statements = await in_thread(citations.cut_statements, text)
        await self.judge_new(key, statements, case)
        return statements

    async def judge_new(self, key: str, statements: Sequence[Statement], case: CaseFile) -> None:
        new = {identity(each): each for each in statements if self._is_new(each, case)}
        if new:
            self._sources_when_asked |= dict.fromkeys(new, len(case.grounding.sources))
            await self._judge(key, list(new.values()), case)

    def carry_over(self, judgements: Sequence[Judgement]) -> None:
        """Takes the verdicts of an earlier version, given on the sources that the run starts with."""
        self._judgements |= {identity(each): each for each in judgements}
        self._sources_when_asked |= dict.fromkeys(
            self._judgements, len(self._run.case_file.grounding.sources)
        )

    def judgement(self, statement: Statement) -> Judgement | None:
        return self._judgements.get(identity(statement))

    async def material(self, case: CaseFile) -> Material:
        if self._material is None or self._material[0] is not case:
            self._material = case, await in_thread(Material, case)
        return self._material[1]

    def closed(self, delivered: Sequence[Statement]) -> FinalCheck:
        """Reports a failure only if it concerns a statement that is delivered."""
        unjudged = (identity(each) for each in delivered if self.judgement(each) is None)
        causes = [self._failures[each] for each in unjudged if each in self._failures]
        if causes and causes[0].code == TOO_SMALL_TO_CHECK.code:
            self._run.work.note(causes[0])
        elif causes:
            counts = {"count": len(causes), "total": len(delivered)}
            self._run.work.note(FINAL_CHECK_UNAVAILABLE(cause=causes[0], **counts))
        return FinalCheck(
            models=tuple(self._models), judgements=tuple(self._judgements.values()), complete=not causes
        )

    def _is_new(self, statement: Statement, case: CaseFile) -> bool:
        """So is one that had no source, once there are more."""
        if (sources := self._sources_when_asked.get(identity(statement))) is None:
            return True
        judgement = self.judgement(statement)
        return bool(judgement and judgement.verdict == "unsourced") and sources < len(case.grounding.sources)

    async def _judge(self, key: str, statements: Sequence[Statement], case: CaseFile) -> None:
        try:
            checker = cast(self._run.setup, "checker", tokens=WANTED_TOKENS, unlike=self._writer)
            if checker.model.demo:
                raise StepFailed(TOO_SMALL_TO_CHECK(model=checker.model.id))
        except StepFailed as failure:
            self._failures |= dict.fromkeys(map(identity, statements), failure.cause)
            return
        batches, evidence = in_batches(statements, checker.model), await self.material(case)
        results = await together(
            judge(self._run.work, f"{key}/batch-{number}", checker, batch, evidence)
            for number, batch in enumerate(batches, 1)
        )
        for batch, result in zip(batches, results, strict=True):
            if isinstance(result, StepFailed):
                self._failures |= dict.fromkeys(map(identity, batch), result.cause)
            else:
                self._models[result.model] = None
                self._judgements |= {identity(each): each for each in result.judgements}
