import re
from collections.abc import Collection

from conclave_gateway.administration.editing import Edit
from conclave_gateway.problems import Refusal, not_found
from conclave_gateway.prompts.notices import UNKNOWN_PLACEHOLDER
from conclave_gateway.prompts.schemas import PromptHistory, PromptOverride, PromptSummary, PromptVersion
from conclave_shared.configuration.prompts import PLACEHOLDER, PromptText, add_version
from conclave_shared.store.database import Session

# Wider than what is ever filled, to catch `{{user.name}}` and `{{pack name}}` too.
_MEANT_AS_PLACEHOLDER = re.compile(r"\{\{([\w\s.-]{1,100})\}\}")

_SUMMARIES = """
SELECT name, service, version, origin, fingerprint FROM prompts JOIN prompt_versions USING (name)
WHERE active ORDER BY name
"""
_VERSIONS = "SELECT * FROM prompt_versions WHERE name = %(name)s ORDER BY version DESC"
_DEACTIVATE = "UPDATE prompt_versions SET active = false WHERE name = %(name)s AND active"
_ACTIVATE = "UPDATE prompt_versions SET active = true WHERE name = %(name)s AND version = %(version)s"


async def summaries(session: Session) -> list[PromptSummary]:
    return [PromptSummary.model_validate(row) for row in await session.rows(_SUMMARIES)]


async def history(session: Session, name: str) -> PromptHistory:
    prompt = await session.first("SELECT * FROM prompts WHERE name = %(name)s", {"name": name})
    if prompt is None:
        raise not_found()
    versions = tuple(
        PromptVersion.model_validate(row) for row in await session.rows(_VERSIONS, {"name": name})
    )
    used, usual = (set(PLACEHOLDER.findall(each.body)) for each in (_active(versions), _reference(versions)))
    return PromptHistory(**prompt, versions=versions, dropped_placeholders=tuple(sorted(usual - used)))


async def override(edit: Edit, name: str, given: PromptOverride) -> PromptHistory:
    """Saving the active text again makes no new version."""
    before = await history(edit.transaction, name)
    if unknown := unknown_placeholders(given.body, before.placeholders):
        cause = UNKNOWN_PLACEHOLDER(unknown=_braced(unknown), known=_braced(before.placeholders))
        raise Refusal(422, cause, field="body")
    text = PromptText(before.name, given.body, given.temperature)
    if (text.body, text.temperature) != (_active(before.versions).body, _active(before.versions).temperature):
        await add_version(edit.transaction, text, origin="override", active=True)
    return await _logged(edit, before)


async def restore_reference(edit: Edit, name: str) -> PromptHistory:
    before = await history(edit.transaction, name)
    params = {"name": name, "version": _reference(before.versions).version}
    await edit.transaction.execute(_DEACTIVATE, params)
    await edit.transaction.execute(_ACTIVATE, params)
    return await _logged(edit, before)


def unknown_placeholders(body: str, known: Collection[str]) -> list[str]:
    found = {name.strip() for name in _MEANT_AS_PLACEHOLDER.findall(body)} | set(PLACEHOLDER.findall(body))
    return sorted(found - set(known))


async def _logged(edit: Edit, before: PromptHistory) -> PromptHistory:
    after = await history(edit.transaction, before.name)
    shown = {"version", "origin", "fingerprint"}
    old, new = (_active(each.versions).model_dump(include=shown) for each in (before, after))
    await edit.log("prompt.changed", before.name, old, new)
    return after


def _active(versions: Collection[PromptVersion]) -> PromptVersion:
    return next(version for version in versions if version.active)


def _reference(newest_first: Collection[PromptVersion]) -> PromptVersion:
    return next(version for version in newest_first if version.origin == "reference")


def _braced(names: Collection[str]) -> str:
    return ", ".join("{{" + name + "}}" for name in names)
