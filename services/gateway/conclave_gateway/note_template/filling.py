from datetime import UTC, datetime
from uuid import UUID

from conclave_gateway.context import Gateway
from conclave_gateway.exports.listings import Entry
from conclave_gateway.exports.note import Note, Section
from conclave_gateway.short_requests import ask_service
from conclave_shared.documents.marking import MarkedFile
from conclave_shared.documents.templates import TEMPLATE_JOB, TEMPLATE_SECONDS, TemplateOrder

_TRIAL = "# A\n\n## B\n\n- One [S1]\n\n1. Two\n\n> Three\n\n| C |\n|---|\n| <https://example.org> |"


async def on_template(gateway: Gateway, account_id: UUID, template: bytes, note: bytes, date: str) -> bytes:
    """Raises Refusal, with the cause, if the template cannot be used."""
    order = TemplateOrder(template=template, note=note, date=date)
    filled = await ask_service(
        gateway, account_id, "analyst", TEMPLATE_JOB, order, MarkedFile, timeout_seconds=TEMPLATE_SECONDS + 10
    )
    return filled.content


def trial_note() -> bytes:
    """With one of everything, so that a template that takes it will take any."""
    from conclave_gateway.exports.docx import docx_file

    note = Note(
        title="Title",
        language="en",
        created_at=datetime.now(UTC),
        byline=[],
        cited={"S1": Entry("Source", url="https://example.org")},
        question=[],
        body=[Section("", _TRIAL)],
        references=[],
        check=[],
        cautions=[],
        footer="",
    )
    return docx_file(note)
