"""What the gateway asks of the analyst to get a note on the organisation's Word template."""

from pydantic import ConfigDict

from conclave_shared.values import Frozen

TEMPLATE_JOB = "template"
TEMPLATE_SECONDS = 60
MAX_TEMPLATE_MEGABYTES = 5


class TemplateOrder(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    template: bytes
    note: bytes
    """A Word export: a title, the text, then an annex from the paragraph that starts a page."""
    date: str
