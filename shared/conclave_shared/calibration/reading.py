"""Reads a case, or refuses it with its file and field."""

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from conclave_shared.calibration import notices
from conclave_shared.calibration.cases import Case
from conclave_shared.calibration.coherence import FieldPath, faults
from conclave_shared.text.decoding import decode
from conclave_shared.values.diagnostics import Diagnostic

MAX_FILE_BYTES = 300_000
MAX_NESTING = 8

_SPELLINGS = {"pattern": str.upper, "domain": str.lower, "language": str.lower, "verdict": str.lower}


class CaseError(ValueError):
    def __init__(self, cause: Diagnostic) -> None:
        super().__init__(cause.message)
        self.cause = cause


class CaseFieldError(CaseError):
    """Its message is for people, and counts items from 1."""

    def __init__(self, file: str, path: FieldPath, fault: Diagnostic) -> None:
        field = ".".join(str(part + 1 if isinstance(part, int) else part) for part in path)
        super().__init__(notices.BAD_FIELD(file=file, field=field, fault=fault))
        self.path = path
        self.fault = fault


def read_case(file: str, content: bytes) -> Case:
    """Raises CaseError unless the YAML describes one case that a review could pass."""
    try:
        case = Case.model_validate(_fields(file, content))
    except ValidationError as error:
        first = error.errors()[0]
        raise CaseFieldError(file, first["loc"], worded(first)) from None
    check_case(file, case)
    return case


def check_case(file: str, case: Case) -> None:
    for path, fault in faults(case):
        raise CaseFieldError(file, path, fault)


def plain_yaml(file: str, content: bytes) -> object:
    """Raises CaseError."""
    try:
        return yaml.load(decode(content), _PlainLoader)
    except yaml.reader.ReaderError:
        fault = notices.NOT_UNICODE()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        fault = notices.NOT_YAML(line=line, detail=error.problem)
    raise CaseError(notices.BAD_FILE(file=file, fault=fault))


def _fields(file: str, content: bytes) -> object:
    if len(content) > MAX_FILE_BYTES:
        fault = notices.TOO_LARGE(limit=MAX_FILE_BYTES // 1000)
    elif isinstance(fields := plain_yaml(file, content), dict):
        return {key: _respelled(key, value) for key, value in fields.items()}
    else:
        fault = notices.NOT_A_CASE()
    raise CaseError(notices.BAD_FILE(file=file, fault=fault))


def _respelled(key: str, value: object) -> object:
    return _SPELLINGS[key](value) if key in _SPELLINGS and isinstance(value, str) else value


class _PlainLoader(yaml.BaseLoader):
    """Keeps every scalar as text, so that the keywords `no` and `1.20` stay as typed.

    A field left empty is taken as left out.
    """

    _depth = 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        if self.check_event(yaml.AliasEvent) or self._depth > MAX_NESTING:
            raise yaml.MarkedYAMLError(problem="alias or deep nesting", problem_mark=self.get_mark())
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        if isinstance(node, yaml.MappingNode):
            _refuse_repeated_keys(node)
            node.value = [(key, value) for key, value in node.value if value.value != ""]
        return node


def _refuse_repeated_keys(mapping: yaml.MappingNode) -> None:
    seen = set()
    for key, _ in mapping.value:
        if str(key.value) in seen:
            raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
        seen.add(str(key.value))


def worded(error: ErrorDetails) -> Diagnostic:
    match error["type"]:
        case "missing" | "string_too_short" | "too_short":
            return notices.MISSING()
        case "extra_forbidden":
            return notices.UNKNOWN()
        case "string_too_long" | "too_long":
            return notices.TOO_LONG(limit=error["ctx"]["max_length"])
        case "tuple_type":
            return notices.NOT_A_LIST()
        case "literal_error":
            return notices.NOT_A_CHOICE(choices=error["ctx"]["expected"].replace(" or ", ", "))
        case kind if kind.startswith("date_"):
            return notices.NOT_A_DATE()
        case _:
            return notices.INVALID(detail=error["msg"])
