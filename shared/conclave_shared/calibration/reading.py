"""Reads a case, or refuses it with its file and field."""

from collections.abc import Iterator

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from conclave_shared.calibration import notices
from conclave_shared.calibration.cases import EXPECTED_VERDICTS, Case, Defect
from conclave_shared.calibration.words import Words, contains, has_keywords, words
from conclave_shared.diagnostics import Diagnostic

MAX_FILE_BYTES = 300_000
MAX_NESTING = 8


class CaseError(ValueError):
    def __init__(self, cause: Diagnostic) -> None:
        super().__init__(cause.message)
        self.cause = cause


def read_case(file: str, content: bytes) -> Case:
    """Raises CaseError unless the YAML describes one case that a review could pass."""
    try:
        case = Case.model_validate(_fields(file, content))
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        raise CaseError(notices.BAD_FIELD(file=file, field=field, fault=_worded(first))) from None
    check_case(file, case)
    return case


def check_case(file: str, case: Case) -> None:
    """Raises CaseError when fields that are each well formed disagree. Items count from 1."""
    for field, fault in _faults(case):
        raise CaseError(notices.BAD_FIELD(file=file, field=field, fault=fault))


def _fields(file: str, content: bytes) -> object:
    if len(content) > MAX_FILE_BYTES:
        fault = notices.TOO_LARGE(limit=MAX_FILE_BYTES // 1000)
    else:
        try:
            fields = yaml.load(content, _PlainLoader)
        except yaml.reader.ReaderError:
            fault = notices.NOT_UNICODE()
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            fault = notices.NOT_YAML(line=line, detail=error.problem)
        else:
            if isinstance(fields, dict):
                return fields
            fault = notices.NOT_A_CASE()
    raise CaseError(notices.BAD_FILE(file=file, fault=fault))


class _PlainLoader(yaml.BaseLoader):
    """Keeps every scalar as text, so that the keywords `no` and `1.20` stay as typed."""

    _depth = 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        if self.check_event(yaml.AliasEvent) or self._depth > MAX_NESTING:
            raise yaml.MarkedYAMLError(problem="alias or deep nesting", problem_mark=self.get_mark())
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        if isinstance(node, yaml.MappingNode):
            _refuse_repeated_keys(node)
        return node


def _refuse_repeated_keys(mapping: yaml.MappingNode) -> None:
    seen = set()
    for key, _ in mapping.value:
        if str(key.value) in seen:
            raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
        seen.add(str(key.value))


def _worded(error: ErrorDetails) -> Diagnostic:
    match error["type"]:
        case "missing" | "string_too_short" | "too_short":
            return notices.MISSING()
        case "extra_forbidden":
            return notices.UNKNOWN()
        case "string_too_long" | "too_long":
            return notices.TOO_LONG(limit=error["ctx"]["max_length"])
        case "tuple_type":
            return notices.INVALID(detail="Input should be a list")
        case _:
            return notices.INVALID(detail=error["msg"])


def _faults(case: Case) -> Iterator[tuple[str, Diagnostic]]:
    if case.verdict != (expected := EXPECTED_VERDICTS[case.pattern]):
        yield "verdict", notices.WRONG_VERDICT(pattern=case.pattern, verdict=expected)
    if case.is_control and case.defects:
        yield "defects", notices.CONTROL_WITH_DEFECT()
    if not case.is_control and not case.defects:
        yield "defects", notices.NO_DEFECT()
    if case.pattern == "P12" and not case.sources:
        yield "sources", notices.NO_SOURCE()
    if case.pattern == "P12" and len(case.defects) != 2:
        yield "defects", notices.NOT_TWO_DEFECTS()
    answer, text = words(case.answer), words(case.text)
    for number, defect in enumerate(case.defects, 1):
        for field, fault in _defect_faults(defect, answer, text):
            yield f"defects.{number}.{field}", fault


def _defect_faults(defect: Defect, answer: Words, text: Words) -> Iterator[tuple[str, Diagnostic]]:
    if not defect.passages and not defect.keywords:
        yield "passages", notices.UNFINDABLE()
    for number, passage in enumerate(defect.passages, 1):
        if not contains(answer, words(passage)):
            yield f"passages.{number}", notices.PASSAGE_ABSENT()
    if not all(words(keyword) for group in defect.keywords for keyword in group):
        yield "keywords", notices.WORDLESS_KEYWORD()
    elif has_keywords(text, defect.keywords):
        yield "keywords", notices.KEYWORDS_IN_TEXT()
