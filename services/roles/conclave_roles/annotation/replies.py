"""What annotators and the supervisor are asked to return."""

from typing import Literal

from pydantic import Field

from conclave_shared.values import Frozen


class ProposedAnnotation(Frozen):
    quote: str = Field(description="The passage, copied character for character.")
    before: str = Field("", description="The five to ten words just before the passage.")
    after: str = Field("", description="The five to ten words just after the passage.")
    page: int = Field(0, description="The page on which the passage starts.")
    label: str = Field("", description="The category, in one to four words.")
    comment: str = Field("", description="Why the passage matters, in one or two sentences.")


class AnnotatorReply(Frozen):
    annotations: tuple[ProposedAnnotation, ...]


class Ruling(Frozen):
    ids: tuple[str, ...] = Field(description="The annotations that this ruling is about.")
    reason: str = Field("", description="One sentence for the user.")
    action: Literal["keep", "merge", "discard"]
    ground: Literal["none", "false_positive", "duplicate", "less_precise"] = Field(
        "none", description="For a discard only."
    )
    quote: str = Field("", description="For a merge only: the part to keep, or empty for all of it.")
    label: str = Field("", description="For a merge only: one of the merged annotations' labels.")
    comment: str = Field("", description="For a merge only: what their comments say, together.")


class SupervisorReply(Frozen):
    rulings: tuple[Ruling, ...]
