"""What can be wrong with a case whose fields are each well formed."""

from collections.abc import Iterator

from conclave_shared.calibration import notices
from conclave_shared.calibration.cases import EXPECTED_VERDICTS, Case, Defect
from conclave_shared.calibration.words import Words, contains, has_keywords, words
from conclave_shared.values.diagnostics import Diagnostic

FieldPath = tuple[str | int, ...]
Fault = tuple[FieldPath, Diagnostic]


def faults(case: Case) -> Iterator[Fault]:
    if case.verdict != (expected := EXPECTED_VERDICTS[case.pattern]):
        yield ("verdict",), notices.WRONG_VERDICT(pattern=case.pattern, verdict=expected)
    if case.is_control and case.defects:
        yield ("defects",), notices.CONTROL_WITH_DEFECT()
    if not case.is_control and not case.defects:
        yield ("defects",), notices.NO_DEFECT()
    if case.pattern == "P12" and not case.sources:
        yield ("sources",), notices.NO_SOURCE()
    if case.pattern == "P12" and len(case.defects) != 2:
        yield ("defects",), notices.NOT_TWO_DEFECTS()
    answer, text = words(case.answer), words(case.text)
    for position, defect in enumerate(case.defects):
        for path, fault in _defect_faults(defect, answer, text):
            yield ("defects", position, *path), fault


def _defect_faults(defect: Defect, answer: Words, text: Words) -> Iterator[Fault]:
    if not defect.passages and not defect.keywords:
        yield ("passages",), notices.UNFINDABLE()
    for position, passage in enumerate(defect.passages):
        if not contains(answer, words(passage)):
            yield ("passages", position), notices.PASSAGE_ABSENT()
    if not all(words(keyword) for group in defect.keywords for keyword in group):
        yield ("keywords",), notices.WORDLESS_KEYWORD()
    elif has_keywords(text, defect.keywords):
        yield ("keywords",), notices.KEYWORDS_IN_TEXT()
