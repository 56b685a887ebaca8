"""What the roles and the consolidator work from."""

from collections.abc import Sequence
from functools import cached_property

from conclave_shared.citations.findings import Citable
from conclave_shared.runs.grounding import NOT_TRIED, Grounding
from conclave_shared.runs.reading import Reading
from conclave_shared.runs.routing import Routing
from conclave_shared.runs.rules import REFERENCE, Rules
from conclave_shared.values import Frozen, Language
from conclave_shared.values.material import AttachedDocument


class CaseFile(Frozen):
    """The question and all that was gathered for it before anyone wrote."""

    question: str
    criteria: tuple[str, ...] = ()
    language: Language
    routing: Routing
    grounding: Grounding
    documents: tuple[AttachedDocument, ...] = ()
    reading: Reading | None = None
    rules: Rules = REFERENCE

    def with_grounding(self, grounding: Grounding | None) -> "CaseFile":
        """Built anew, since a copy would keep the cached `citable`."""
        fields = {name: getattr(self, name) for name in CaseFile.model_fields}
        return CaseFile(**fields | {"grounding": grounding}) if grounding else self

    @property
    def grounding_tried(self) -> bool:
        return self.grounding.status not in NOT_TRIED

    @property
    def user_words(self) -> str:
        """What the user has said, and which a statement may repeat with no source."""
        return "\n".join([self.question, *self.criteria])

    @cached_property
    def citable(self) -> Citable:
        from_documents: Sequence[str] = (
            [self.reading.note] if self.reading and self.reading.raw_corpus else []
        )
        return Citable(
            sources=self.grounding.sources,
            documents=self.documents,
            pages=self.reading.pages if self.reading else (),
            user_text="\n".join([self.question, *self.criteria, *from_documents]),
            grounded=self.grounding_tried,
            language=self.language,
        )
