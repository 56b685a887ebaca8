"""A run as its stages see it."""

from collections.abc import Mapping, Sequence

from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.grounding import Grounding
from conclave_shared.runs.packs import Pack
from conclave_shared.runs.record import RunRecord
from conclave_shared.runs.routing import Routing
from conclave_shared.runs.thread import Thread
from conclave_shared.stages.asking.briefs import Brief, compose
from conclave_shared.stages.work import Work


class RunContext:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.setup = work.setup
        self.record = RunRecord.of(work.claim.input, work.claim.outputs)
        self.input = self.record.input
        self.request = self.input.request
        self.rules = self.input.rules
        work.writes_dossier = self.request.depth == "dossier"
        self._extended: CaseFile | None = None

    @property
    def pack(self) -> Pack:
        return self.setup.packs[self.input.pack]

    @property
    def routing(self) -> Routing:
        """For the stages after the router."""
        assert self.record.routing
        return self.record.routing

    @property
    def case_file(self) -> CaseFile:
        """For the roles and the consolidator."""
        return self._extended or self.record.case_file

    @property
    def extended_grounding(self) -> Grounding | None:
        return self._extended.grounding if self._extended else None

    def extend_grounding(self, grounding: Grounding) -> None:
        """Later prompts get these sources. Call it between steps, so that a replay sees the same."""
        self._extended = self.record.case_file.with_grounding(grounding)

    def remember(self, thread: Thread) -> None:
        """Later prompts get this thread. Call it before any step that reads the case file."""
        self.input = self.input.model_copy(update={"thread": thread})
        self.record = RunRecord.of(self.input, self.work.claim.outputs)

    def brief(
        self,
        prompt: str,
        user: str,
        *,
        criteria: Sequence[str] = (),
        before: Sequence[str] = (),
        after: Sequence[str] = (),
        values: Mapping[str, str] | None = None,
    ) -> Brief:
        """`compose`, with the run's own prompts, date and pack."""
        return compose(
            self.setup,
            self.work.today,
            prompt,
            user,
            pack=self.pack,
            criteria=criteria,
            before=before,
            after=after,
            values=values,
        )
