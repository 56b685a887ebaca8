"""Switches and settings of the registry."""

from collections.abc import Mapping, Sequence

from conclave_gateway.administration.editing import Edit
from conclave_gateway.models import notices
from conclave_gateway.models.schemas import ModelSettings, RegisteredModel
from conclave_gateway.problems import Refusal
from conclave_shared.store.database import Session

Models = Mapping[str, RegisteredModel]

_SWITCH = "UPDATE models SET active = %(active)s WHERE id = ANY(%(ids)s)"
_SETTINGS = "SELECT data_collection, zdr, embedding_model, panel_size, page_budget FROM model_settings"
_SAVE_SETTINGS = """
UPDATE model_settings SET data_collection = %(data_collection)s, embedding_model = %(embedding_model)s,
                          panel_size = %(panel_size)s, page_budget = %(page_budget)s, zdr = %(zdr)s
"""


async def registered_models(session: Session) -> Models:
    rows = await session.rows("SELECT * FROM models ORDER BY id")
    return {row["id"]: RegisteredModel.from_row(row) for row in rows}


def listed_model(models: Models, model_id: str, field: str) -> RegisteredModel:
    """Raises Refusal, on `field`, unless a server still offers it."""
    if model_id not in models:
        raise Refusal(422, notices.NOT_IN_REGISTRY(model=model_id), field=field)
    if not models[model_id].listed:
        raise Refusal(422, notices.MODEL_WITHDRAWN(model=model_id), field=field)
    return models[model_id]


async def switch(edit: Edit, model_ids: Sequence[str], *, active: bool, field: str = "ids") -> None:
    """All or none. Roles keep a model that is switched off, and fall back until it returns."""
    models = await registered_models(edit.transaction)
    changing = [id_ for id_ in dict.fromkeys(model_ids) if id_ not in models or models[id_].active != active]
    for model_id in changing:
        if active or model_id not in models:
            listed_model(models, model_id, field)
        await edit.log("model.changed", model_id, {"active": not active}, {"active": active})
    if changing:
        await edit.transaction.execute(_SWITCH, {"ids": changing, "active": active})


async def read_settings(session: Session) -> ModelSettings:
    return ModelSettings.model_validate(await session.one(_SETTINGS))


async def save_settings(edit: Edit, settings: ModelSettings) -> ModelSettings:
    """Choosing an embedding model switches it on."""
    before, chosen = await read_settings(edit.transaction), settings.embedding_model
    if "zdr" not in settings.model_fields_set:
        settings = settings.model_copy(update={"zdr": before.zdr})
    if chosen and chosen != before.embedding_model:
        if listed_model(await registered_models(edit.transaction), chosen, "embedding_model").kind == "chat":
            raise Refusal(422, notices.NOT_FOR_EMBEDDING(model=chosen), field="embedding_model")
        await switch(edit, [chosen], active=True)
    if settings != before:
        await edit.transaction.execute(_SAVE_SETTINGS, vars(settings))
        await edit.log("model_settings.changed", "", before, settings)
    return settings
