"""What is shown beside the answer, such as kept disagreements, goes through the same checks."""

from typing import Any, TypeVar

from pydantic import BaseModel

from conclave_consolidator.barrier import render
from conclave_consolidator.versions import Checks
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.conclusion import SideEvidence

M = TypeVar("M", bound=BaseModel)

_NOT_MODEL_TEXT = ("model", "criteria", "labels")


class SideTexts:
    def __init__(self, case: CaseFile, checks: Checks) -> None:
        self._case = case
        self._checks = checks
        self._texts: dict[str, None] = {}

    def checked(self, value: M | None) -> M | None:
        """A copy that cites no unknown source."""
        return value.model_validate(self._checked(value.model_dump())) if value else None

    def evidence(self) -> tuple[SideEvidence, ...]:
        """For the texts checked so far that cite something. Version 1 of the checks gave none."""
        texts = self._texts if self._checks.version > 1 else ()
        found = ((text, self._checks.evidence(text, self._case.citable)) for text in texts)
        return tuple(SideEvidence(text=text, evidence=evidence) for text, evidence in found if evidence)

    def _checked(self, item: Any) -> Any:
        if isinstance(item, dict):
            return {
                key: part if key in _NOT_MODEL_TEXT else self._checked(part) for key, part in item.items()
            }
        if isinstance(item, tuple):
            return tuple(map(self._checked, item))
        if isinstance(item, str):
            item = self._checks.citations(render(item, self._case.question).text, self._case.citable).text
            self._texts[item] = None
        return item
