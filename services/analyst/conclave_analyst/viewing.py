"""The request job that draws a page as it is printed."""

from conclave_analyst import notices, store
from conclave_analyst.extraction.page_images import draw_page
from conclave_analyst.sandbox import FileRefused, Limits, run_limited
from conclave_shared.compute.turns import Turns
from conclave_shared.documents.viewing import VIEW_SECONDS, PageImage, ViewOrder
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import Work

_PAGE = """
SELECT name, scan FROM document_pages JOIN documents ON id = document_id WHERE id = %(id)s AND page = %(page)s
"""
_CHILDREN = Turns(3, per_account=2)


async def view_page(work: Work) -> PageImage:
    order, database = ViewOrder.model_validate(work.claim.input), work.runtime.database
    async with _CHILDREN.taken(work.claim.account_id):
        await work.report(order)  # Halts if the reader has left meanwhile.
        if (row := await database.first(_PAGE, {"id": order.document_id, "page": order.page})) is None:
            raise StepFailed(notices.DOCUMENT_DELETED())
        data = await store.read_file(database, order.document_id)
        try:
            drawn = await run_limited(
                draw_page, row["name"], data, order.page, row["scan"], limits=Limits(seconds=VIEW_SECONDS)
            )
        except FileRefused as refusal:
            raise StepFailed(refusal.reason) from None
    return PageImage.model_validate_json(drawn)
