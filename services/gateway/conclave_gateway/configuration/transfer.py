"""Goes through the same checks and the same audit log as the settings pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from conclave_gateway.administration.editing import Edit
from conclave_gateway.configuration.schemas import Configuration
from conclave_gateway.models.store import read_settings, registered_models, save_settings, switch
from conclave_gateway.packs import store as packs
from conclave_gateway.problems import Refusal
from conclave_gateway.roles.assignments import assign, read_assignments
from conclave_gateway.rules.store import read_rules, save_rules
from conclave_gateway.search.settings import read_search, save_search
from conclave_shared.runs.packs import GENERAL_PACK_ID
from conclave_shared.store.database import Session


async def export(session: Session) -> Configuration:
    models = await registered_models(session)
    return Configuration(
        active_models=tuple(model.id for model in models.values() if model.active),
        model_settings=await read_settings(session),
        roles=await read_assignments(session),
        search=await read_search(session),
        rules=(await read_rules(session)).rules,
        packs=tuple(pack for pack in await packs.all_packs(session) if pack.id != GENERAL_PACK_ID),
    )


async def apply(edit: Edit, given: Configuration) -> None:
    """Raises Refusal, naming the field."""
    if given.model_settings:
        with _within("model_settings"):
            await save_settings(edit, given.model_settings)
    if given.active_models is not None:
        await switch(edit, given.wanted_models, active=True, field="active_models")
        others = (await registered_models(edit.transaction)).keys() - set(given.wanted_models)
        await switch(edit, sorted(others), active=False)
    for role, assignment in given.roles.items():
        with _within(f"roles.{role}"):
            # The instance that exported it may have switched the model off after assigning it.
            await assign(edit, role, assignment, even_if_off=True)
    if given.search:
        await save_search(edit, given.search)
    if given.rules:
        await save_rules(edit, given.rules)
    for position, pack in enumerate(given.packs):
        with _within(f"packs.{position}"):
            await packs.add(edit, pack, replace=True)


@contextmanager
def _within(section: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.field = f"{section}.{refusal.field}" if refusal.field else section
        raise
