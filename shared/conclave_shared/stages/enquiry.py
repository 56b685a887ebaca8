"""The question as it is shown to the roles that prepare a run without answering it."""

from conclave_shared.runs.request import RunInput
from conclave_shared.stages.asking import material, sections

HEAD_CHARACTERS = 5_000
TAIL_CHARACTERS = 2_000


def enquiry(given: RunInput) -> str:
    """The previous question, never its answer, then both ends of this one: the request is at one of them."""
    question = given.request.question
    if (left_out := len(question) - HEAD_CHARACTERS - TAIL_CHARACTERS) > 0:
        gap = f"\n[{left_out} characters left out]\n"
        question = question[:HEAD_CHARACTERS] + gap + question[-TAIL_CHARACTERS:]
    previous = given.memory.question if given.memory else ""
    return sections(material("previous question", previous), material("question", question))
