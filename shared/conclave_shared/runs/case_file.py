"""What the roles and the consolidator work from."""

from collections.abc import Sequence
from functools import cached_property

from conclave_shared.citations.findings import Citable
from conclave_shared.runs.grounding import NOT_TRIED, Grounding
from conclave_shared.runs.reading import Reading
from conclave_shared.runs.routing import Routing
from conclave_shared.runs.rules import REFERENCE, Rules
from conclave_shared.runs.thread import Thread
from conclave_shared.values import Frozen, Language
from conclave_shared.values.material import AttachedDocument, PageText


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
    thread: Thread | None = None
    """Its sources are among those of `grounding`, and its documents among `documents`."""
    instructions: str = ""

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
        return "\n".join([self.question, *self.criteria, *self.said_before])

    @property
    def said_before(self) -> tuple[str, ...]:
        """The user's own words outside the question."""
        return tuple(filter(None, (self.instructions, *(self.thread.said_by_user if self.thread else ()))))

    @property
    def _pages(self) -> tuple[PageText, ...]:
        read = self.reading.pages if self.reading else ()
        places = {(page.document, page.page) for page in read}
        earlier = self.thread.pages if self.thread else ()
        return (*read, *(page for page in earlier if (page.document, page.page) not in places))

    @cached_property
    def citable(self) -> Citable:
        from_documents: Sequence[str] = (
            [self.reading.note] if self.reading and self.reading.raw_corpus else []
        )
        return Citable(
            sources=self.grounding.sources,
            documents=self.documents,
            pages=self._pages,
            user_text="\n".join([self.question, *self.criteria, *self.said_before, *from_documents]),
            grounded=self.grounding_tried,
            language=self.language,
        )
