"""The four tools of the reading loop."""

import re
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from conclave_shared.llm.messages import Tool, ToolCall
from conclave_shared.llm.schemas import portable

MAX_TURNS = 12
MAX_PAGES_PER_READ = 6
MAX_CALLS_PER_TURN = 8
HITS_PER_SEARCH = 6


def _listed(value: object) -> object:
    return [] if value is None else value if isinstance(value, list) else [value]


def _page_numbers(value: object) -> object:
    """Models also write `"3-5, 9"`."""
    if not isinstance(value, str):
        return _listed(value)
    ranges = re.findall(r"(\d{1,5})(?: ?[-–] ?(\d{1,5}))?", value)[:20]
    return [page for first, last in ranges for page in range(int(first), int(last or first) + 1)[:20]]


Remarks = Annotated[list[str], BeforeValidator(_listed)]
Label = Annotated[str, BeforeValidator(lambda value: "" if value is None else str(value))]


class Search(BaseModel):
    """Find the pages that best match a query, by exact phrase, word stems and, if available, meaning.
    Gives an excerpt of each. Costs nothing from the page budget."""

    query: str = Field(description="A few words, a phrase or a reference, in the document's language.")
    document: Label = Field("", description="A label such as D1, or an empty string for all documents.")


class Read(BaseModel):
    """Open whole pages of one document, six at most. Only pages that were read can support the note."""

    document: Label = Field("", description="A label such as D1.")
    pages: Annotated[list[int], BeforeValidator(_page_numbers)] = Field(description="Page numbers, from 1.")


class Note(BaseModel):
    """Write in your notebook, which is shown to you again every turn."""

    established: Remarks = Field([], description="New facts to add, each with its page: [D1 p. 12].")
    missing: Remarks = Field([], description="Everything that you still lack. Replaces the earlier list.")


class Finish(BaseModel):
    """End the reading. The note is then written from the pages that you read."""

    missing: Remarks = Field(
        [], description="What the question needs and you did not find, in its language. The user will see it."
    )


Action = Search | Read | Note | Finish
_ACTIONS: dict[str, type[Action]] = {"search": Search, "read": Read, "note": Note, "finish": Finish}


def tools() -> tuple[Tool, ...]:
    return tuple(
        Tool(
            name=name,
            description=" ".join((shape.__doc__ or "").split()),
            parameters=portable(shape.model_json_schema()),
        )
        for name, shape in _ACTIONS.items()
    )


def action_of(call: ToolCall) -> Action | str:
    """The action, or what to tell the model about its mistake."""
    if call.name not in _ACTIONS:
        return f"There is no such tool. Use one of: {', '.join(_ACTIONS)}."
    try:
        return _ACTIONS[call.name].model_validate_json(call.arguments.strip() or "{}")
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, fault['loc'])) or 'arguments'}: {fault['msg']}"
            for fault in error.errors()[:3]
        )
        return f"Invalid call. {'; '.join(faults)}."
