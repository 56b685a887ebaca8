"""A run as its stages see it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.packs import Pack
from conclave_shared.runs.request import RunInput
from conclave_shared.runs.routing import Routing
from conclave_shared.stages.asking.briefs import Brief, compose
from conclave_shared.stages.work import Work


class RunContext:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.setup = work.setup
        self.input = RunInput.model_validate(work.claim.input)
        self.request = self.input.request

    @property
    def pack(self) -> Pack:
        return self.setup.packs[self.input.pack]

    @cached_property
    def routing(self) -> Routing:
        """For the stages after the router."""
        return Routing.model_validate(self.work.claim.outputs["router"])

    @cached_property
    def case_file(self) -> CaseFile:
        """For the roles and the consolidator."""
        return CaseFile.of(self.input, self.work.claim.outputs)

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
