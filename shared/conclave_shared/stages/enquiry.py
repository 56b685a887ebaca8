"""The question as it is shown to the roles that prepare a run without answering it."""

from conclave_shared.runs.request import RunInput
from conclave_shared.stages.asking import material, sections
from conclave_shared.values import shorten

HEAD_CHARACTERS = 5_000
TAIL_CHARACTERS = 2_000
OPENING_CHARACTERS = 1_500
SAMPLED_LINES = 20
LINE_CHARACTERS = 300
DRAFT = (
    "The user wants the draft below checked. Treat its statements as the question: describe them, and "
    "search for the sources that would prove or refute the most important ones. Put no private name or "
    "figure of the draft in a query."
)


def enquiry(given: RunInput) -> str:
    """The previous question, never its answer, then both ends of this one: the request is at one of them."""
    question = given.request.question
    if (left_out := len(question) - HEAD_CHARACTERS - TAIL_CHARACTERS) > 0:
        gap = f"\n[{left_out} characters left out]\n"
        question = question[:HEAD_CHARACTERS] + gap + question[-TAIL_CHARACTERS:]
    previous = given.memory.question if given.memory else ""
    asked = sections(material("previous question", previous), material("question", question))
    return sections(asked, DRAFT, material("draft", _sample(given.draft.text))) if given.draft else asked


def _sample(draft: str) -> str:
    """A long draft gives its opening, then lines from all along it, those with figures first."""
    if len(draft) <= HEAD_CHARACTERS + TAIL_CHARACTERS:
        return draft
    lines = [line for line in draft[OPENING_CHARACTERS:].splitlines() if line.strip()] or [""]
    lines = [line for line in lines if any(map(str.isdigit, line))] or lines
    spread = lines[:: -(-len(lines) // SAMPLED_LINES)]
    return "\n[…]\n".join([draft[:OPENING_CHARACTERS], *(shorten(line, LINE_CHARACTERS) for line in spread)])
