"""Reference prompts: Markdown files in a service, registered as versions in the database.

A file may start with `---`, `temperature: 0.2`, `---`. Its `{{placeholders}}`, and `{{today}}`,
are the ones that an override may use.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from conclave_shared.llm.schemas import portable
from conclave_shared.store.database import Session

PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_FRONT_MATTER = re.compile(r"\A---\ntemperature: ([\d.]+)\n---\n")

_DEFINE = """
INSERT INTO prompts VALUES (%(name)s, %(service)s, %(placeholders)s, %(schema)s)
ON CONFLICT (name) DO UPDATE
SET service = excluded.service, placeholders = excluded.placeholders,
    output_schema = coalesce(excluded.output_schema, prompts.output_schema)
"""
_STATE = """
SELECT (SELECT fingerprint FROM prompt_versions WHERE name = %(name)s AND origin = 'reference'
        ORDER BY version DESC LIMIT 1) AS reference,
       EXISTS (SELECT FROM prompt_versions WHERE name = %(name)s AND active AND origin = 'override')
           AS overridden
"""
_ADD_VERSION = """
INSERT INTO prompt_versions (name, version, origin, body, temperature, fingerprint, active)
SELECT %(name)s, coalesce(max(version), 0) + 1, %(origin)s, %(body)s, %(temperature)s,
       %(fingerprint)s, %(active)s
FROM prompt_versions WHERE name = %(name)s
"""


@dataclass(frozen=True)
class PromptText:
    name: str
    body: str
    temperature: float | None

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(f"{self.temperature}\n{self.body}".encode()).hexdigest()[:16]

    @property
    def placeholders(self) -> set[str]:
        return set(PLACEHOLDER.findall(self.body))


def read_prompts(folder: Path) -> list[PromptText]:
    return [_read(path) for path in sorted(folder.glob("*.md"))]


async def register_prompts(
    transaction: Session, service: str, folder: Path, shapes: Mapping[str, type[BaseModel]]
) -> None:
    """A changed file becomes a new version, active unless an administrator's override is."""
    for prompt in read_prompts(folder):
        shape = shapes.get(prompt.name)
        definition = {
            "name": prompt.name,
            "service": service,
            "placeholders": sorted(prompt.placeholders | {"today"}),
            "schema": json.dumps(portable(shape.model_json_schema())) if shape else None,
        }
        await transaction.execute(_DEFINE, definition)
        state = await transaction.one(_STATE, definition)
        if state["reference"] != prompt.fingerprint:
            await add_version(transaction, prompt, origin="reference", active=not state["overridden"])


async def add_version(transaction: Session, prompt: PromptText, *, origin: str, active: bool) -> None:
    params = {**vars(prompt), "fingerprint": prompt.fingerprint, "origin": origin, "active": active}
    if active:
        await transaction.execute("UPDATE prompt_versions SET active = false WHERE name = %(name)s", params)
    await transaction.execute(_ADD_VERSION, params)


def _read(path: Path) -> PromptText:
    text = path.read_text(encoding="utf-8")
    header = _FRONT_MATTER.match(text)
    body = text[header.end() :] if header else text
    return PromptText(path.stem, body.strip(), float(header[1]) if header else None)
