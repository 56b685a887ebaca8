"""The statements of a text, whoever wrote it."""

from conclave_shared import citations
from conclave_shared.citations import Citable, Statement


def statements_of(text: str, citable: Citable, typed: bool) -> tuple[Statement, ...]:
    if not typed:
        return citations.cut_statements(text)
    from conclave_shared.claims.typed_text import cut_typed_text  # The Markdown parser is slow to import.

    return cut_typed_text(text, citable.sources)
