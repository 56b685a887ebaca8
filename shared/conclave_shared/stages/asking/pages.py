"""Pages of documents in a prompt, named as they are to be cited."""

from collections.abc import Iterable

from conclave_shared.stages.asking.briefs import material, sections
from conclave_shared.values.material import PageText


def pages_of(pages: Iterable[PageText]) -> str:
    return sections(*(material(f"page {page.document} p. {page.page}", page.text) for page in pages))
