"""Citation integrity and the evidence check: pure and deterministic, since receipts recompute them.

The checks load on first use, so that a module which only needs `findings` does not pay for the parser.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from conclave_shared.citations.findings import Checked, Citable, Evidence, Passage, Statement, Violation
from conclave_shared.citations.language import guess_language

if TYPE_CHECKING:
    from conclave_shared.citations.details import missing_details
    from conclave_shared.citations.evidence import Examination, check_evidence
    from conclave_shared.citations.integrity import check_citations
    from conclave_shared.citations.material import cut_material
    from conclave_shared.citations.sentences import cited_pages
    from conclave_shared.citations.statements import cut_statements

__all__ = [
    "Checked",
    "Citable",
    "Evidence",
    "Examination",
    "Passage",
    "Statement",
    "Violation",
    "check_citations",
    "check_evidence",
    "cited_pages",
    "cut_material",
    "cut_statements",
    "guess_language",
    "missing_details",
]

_HOMES = {
    "check_citations": "integrity",
    "check_evidence": "evidence",
    "cited_pages": "sentences",
    "Examination": "evidence",
    "cut_material": "material",
    "cut_statements": "statements",
    "missing_details": "details",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
