"""Says which of a request's options its mode does nothing with."""

from conclave_gateway.field_labels import label_of
from conclave_shared.runs.modes import MODES, given_documents
from conclave_shared.runs.request import RunInput, RunRequest
from conclave_shared.values.diagnostics import Diagnostic, info

OPTION_IGNORED = info(
    "option_ignored",
    en="The option “{option}” has no effect in this mode, so it was ignored.",
    fr="L’option « {option} » est sans effet dans ce mode : elle a été ignorée.",
)


def ignored_options(given: RunInput) -> list[Diagnostic]:
    """One note for each, with the field's name as its `option`."""
    request = given.request
    mode = MODES[given_documents(request.mode, attached=given.has_documents)]
    return [
        OPTION_IGNORED(option=info(name, en=label_of([name], "en"), fr=label_of([name], "fr"))())
        for name in mode.ignores
        if getattr(request, name) not in (RunRequest.model_fields[name].default, "")
    ]
