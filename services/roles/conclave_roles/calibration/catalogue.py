"""The cases and the claims that ship with Conclave."""

from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from uuid import UUID

from conclave_shared.calibration.cases import Case
from conclave_shared.calibration.claim_files import read_claims
from conclave_shared.calibration.claims import ClaimSource, count_claims
from conclave_shared.calibration.reading import read_case
from conclave_shared.store.database import Session, jsonb

CASES = Path(__file__).with_name("cases")
CLAIMS = Path(__file__).with_name("claims")

_RETIRE = "UPDATE calibration_cases SET retired = true WHERE built_in AND NOT retired AND id <> ALL(%(ids)s)"
_CURRENT = "SELECT id FROM calibration_cases WHERE built_in AND NOT retired"
_ADD = """
INSERT INTO calibration_cases (id, name, built_in, body)
SELECT id, name, true, body FROM jsonb_to_recordset(%(cases)s) AS given (id uuid, name text, body jsonb)
ON CONFLICT (id) DO UPDATE SET retired = false
"""
_DROP_OLD_SETS = "DELETE FROM claim_sets WHERE built_in AND id <> ALL(%(ids)s)"
_CURRENT_SETS = "SELECT id FROM claim_sets WHERE built_in"
_ADD_SET = """
INSERT INTO claim_sets (id, name, built_in, claims, sources)
VALUES (%(id)s, %(name)s, true, %(claims)s, %(sources)s)
"""


@dataclass(frozen=True)
class BuiltInFile:
    name: str
    content: bytes

    @property
    def id(self) -> UUID:
        """Follows the content, so that a start with nothing new parses nothing."""
        return UUID(bytes=sha256(self.name.encode() + self.content).digest()[:16])


class BuiltInCase(BuiltInFile):
    @cached_property
    def case(self) -> Case:
        return read_case(f"{self.name}.yaml", self.content)


class BuiltInClaims(BuiltInFile):
    @cached_property
    def sources(self) -> tuple[ClaimSource, ...]:
        return read_claims(f"{self.name}.yaml", self.content)


@cache
def built_in_cases() -> tuple[BuiltInCase, ...]:
    return tuple(BuiltInCase(file.stem, file.read_bytes()) for file in sorted(CASES.glob("*.yaml")))


@cache
def built_in_claims() -> tuple[BuiltInClaims, ...]:
    return tuple(BuiltInClaims(file.stem, file.read_bytes()) for file in sorted(CLAIMS.glob("*.yaml")))


async def register_cases(transaction: Session) -> None:
    await _register_for_reviewers(transaction)
    await _register_for_checkers(transaction)


async def _register_for_checkers(transaction: Session) -> None:
    await transaction.execute(_DROP_OLD_SETS, {"ids": [each.id for each in built_in_claims()]})
    current = {row["id"] for row in await transaction.rows(_CURRENT_SETS)}
    for each in built_in_claims():
        if each.id not in current:
            content = {"claims": count_claims(each.sources), "sources": jsonb(each.sources)}
            await transaction.execute(_ADD_SET, {"id": each.id, "name": each.name} | content)


async def _register_for_reviewers(transaction: Session) -> None:
    shipped = built_in_cases()
    await transaction.execute(_RETIRE, {"ids": [each.id for each in shipped]})
    current = {row["id"] for row in await transaction.rows(_CURRENT)}
    new = [
        {"id": each.id, "name": each.name, "body": each.case} for each in shipped if each.id not in current
    ]
    await transaction.execute(_ADD, {"cases": jsonb(new)})
