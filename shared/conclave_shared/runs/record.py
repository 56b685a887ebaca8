"""A stored run, read once and typed. The API's run, the case file and the receipt all come from it."""

from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Self
from uuid import UUID

from pydantic import Field

from conclave_shared.citations.language import guess_language
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.conclusion import Conclusion, Receipt
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.grounding import Grounding
from conclave_shared.runs.reading import Reading
from conclave_shared.runs.request import RunInput
from conclave_shared.runs.routing import Routing
from conclave_shared.values import Frozen
from conclave_shared.values.material import AttachedDocument


class RunRecord(Frozen):
    """What was asked, and what each stage has stored so far."""

    input: RunInput
    routing: Routing | None = Field(None, validation_alias="router")
    grounding: Grounding | None = Field(None, validation_alias="scout")
    reading: Reading | None = Field(None, validation_alias="analyst")
    deliberation: Deliberation | None = Field(None, validation_alias="roles")
    conclusion: Conclusion | None = Field(None, validation_alias="consolidator")

    @classmethod
    def of(cls, job_input: object, outputs: Mapping[str, object]) -> Self:
        """From the job's stored input and its stages' stored outputs, by stage name."""
        return cls.model_validate({"input": job_input, **outputs})

    @property
    def documents(self) -> tuple[AttachedDocument, ...]:
        """Those that the run names, those cited earlier in its thread, and those read in its libraries."""
        if self.input.earlier:
            return self.input.earlier.case_file.documents
        earlier = self.input.thread.documents if self.input.thread else ()
        return (*self.input.documents, *earlier, *(self.reading.documents if self.reading else ()))

    @cached_property
    def case_file(self) -> CaseFile:
        assert self.routing, "a run has no case file before it is routed"
        if self.input.earlier:
            return self.input.earlier.case_file
        request, thread = self.input.request, self.input.thread
        grounding = self.grounding or Grounding(status=self.routing.not_grounded or "echoue")
        if thread:
            thread, grounding = thread.joined_to(grounding)
        return CaseFile(
            question="\n\n".join(filter(None, (request.question, request.clarified))),
            criteria=request.criteria,
            language=guess_language(request.question),
            routing=self.routing,
            grounding=grounding,
            documents=self.documents,
            reading=self.reading,
            rules=self.input.rules,
            thread=thread,
            instructions=self.input.instructions,
        )

    def receipt(self, run_id: UUID, created_at: datetime) -> Receipt | None:
        """None until the run has an answer."""
        if self.deliberation is None or self.conclusion is None:
            return None
        return Receipt(
            run_id=run_id,
            created_at=created_at,
            case_file=self.case_file,
            deliberation=self.deliberation,
            conclusion=self.conclusion,
        )
