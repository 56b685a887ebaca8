"""One small input for each kind of citation fault of 0.1.0. The cases are invented and model-labelled."""

import json
from pathlib import Path

import pytest

from conclave_gateway.citations.checking import CitationCheck, check

CASES = list(map(json.loads, Path(__file__).with_name("citation_faults.jsonl").read_bytes().splitlines()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_the_check_gives_the_right_value(case):
    result, expected = check(CitationCheck(**case["request"])), case["expected"]
    assert result.violations == (), case["right"]
    assert all(words in result.text for words in expected.get("keep", ())), case["right"]
    if "missing" in expected:
        missing = [detail for entry in result.evidence for detail in entry.missing]
        assert len(missing) == len(expected["missing"]), case["right"]
        assert all(part in detail for part, detail in zip(expected["missing"], missing, strict=True))
