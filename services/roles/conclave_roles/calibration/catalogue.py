"""The cases that ship with Conclave."""

from pathlib import Path

from conclave_shared.calibration.cases import NamedCase
from conclave_shared.calibration.reading import read_case

CASES = Path(__file__).with_name("cases")


def built_in_cases() -> list[NamedCase]:
    files = sorted(CASES.glob("*.yaml"))
    return [NamedCase(name=file.stem, case=read_case(file.name, file.read_bytes())) for file in files]
