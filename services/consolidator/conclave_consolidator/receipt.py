"""Checks a receipt: that it is consistent, not that it is authentic."""

from collections.abc import Iterator
from dataclasses import dataclass

from conclave_consolidator.conclude import conclude
from conclave_consolidator.versions import CHECKS
from conclave_shared.runs.conclusion import Receipt

_WORDING = {"control_index": {"caps": {"__all__": {"reason", "reason_fr"}}}}
"""Left out of the comparison: a later release may word a cap differently."""


class UnknownChecks(Exception):
    """The receipt was made by a later release."""


@dataclass(frozen=True)
class Difference:
    path: str
    stored: object
    recomputed: object


def differences(receipt: Receipt) -> list[Difference]:
    """Where the stored conclusion is not what the receipt's own inputs give. Raises UnknownChecks."""
    if (version := receipt.conclusion.checks_version) not in CHECKS:
        raise UnknownChecks(f"it was made by version {version} of the checks, which this release lacks")
    recomputed, _ = conclude(receipt.case_file, receipt.deliberation, CHECKS[version])
    stored, fresh = (
        each.model_dump(mode="json", exclude=_WORDING) for each in (receipt.conclusion, recomputed)
    )
    return list(_compare("conclusion", stored, fresh))


def _compare(path: str, stored: object, fresh: object) -> Iterator[Difference]:
    if isinstance(stored, dict) and isinstance(fresh, dict):
        for name in stored:
            yield from _compare(f"{path}.{name}", stored[name], fresh[name])
    elif isinstance(stored, list) and isinstance(fresh, list) and len(stored) == len(fresh):
        for position, pair in enumerate(zip(stored, fresh, strict=True)):
            yield from _compare(f"{path}[{position}]", *pair)
    elif stored != fresh:
        yield Difference(path, stored, fresh)
