from conclave_gateway.administration.editing import Edit
from conclave_gateway.models.notices import NOT_FOR_CHAT
from conclave_gateway.models.schemas import RegisteredModel
from conclave_gateway.models.store import listed_model, registered_models
from conclave_gateway.problems import Refusal
from conclave_gateway.roles import notices
from conclave_gateway.roles.line_up import SEATINGS, line_up
from conclave_gateway.roles.schemas import RoleAssignment, RoleState
from conclave_gateway.versions import version_of
from conclave_shared.configuration.allowances import ALLOWANCES
from conclave_shared.configuration.casting import TEXT_ROLES
from conclave_shared.configuration.setup import ROLES, Role, Setup
from conclave_shared.store.database import Session

_SAVE = """
INSERT INTO role_assignments VALUES (%(role)s, %(model)s, %(fallbacks)s, %(temperature)s, %(effort)s)
ON CONFLICT (role) DO UPDATE
SET model = excluded.model, fallbacks = excluded.fallbacks, temperature = excluded.temperature,
    effort = excluded.effort
"""


async def read_assignments(session: Session) -> dict[Role, RoleAssignment]:
    rows = {row.pop("role"): row for row in await session.rows("SELECT * FROM role_assignments")}
    return {role: RoleAssignment.model_validate(rows.get(role, {})) for role in ROLES}


async def assign(edit: Edit, role: Role, given: RoleAssignment, *, even_if_off: bool = False) -> None:
    """Only newcomers are checked: a role whose model has gone can still be edited."""
    before = (await read_assignments(edit.transaction))[role]
    if given == before:
        return
    models = await registered_models(edit.transaction)
    for model_id in given.models:
        field = "model" if model_id == given.model else "fallbacks"
        if model_id not in before.models:
            model = listed_model(models, model_id, field)
            _check_fit(role, model, field)
            if not (model.active or even_if_off):
                raise Refusal(422, notices.MODEL_OFF(model=model.id), field=field)
    await edit.transaction.execute(_SAVE, vars(given) | {"role": role, "fallbacks": list(given.fallbacks)})
    await edit.log("role.changed", role, before, given)


def role_state(setup: Setup, role: Role) -> RoleState:
    players, notes = line_up(setup, role)
    return RoleState(
        role=role,
        needs_structured_output=role not in TEXT_ROLES,
        **vars(setup.assignment(role)),
        default_effort=ALLOWANCES[role].effort,
        seating=SEATINGS.get(role, "single"),
        players=tuple(players),
        serving_model=next(iter(players), None),
        diagnostics=notes,
        version=version_of(RoleAssignment.model_construct(**vars(setup.assignment(role)))),
    )


def _check_fit(role: Role, model: RegisteredModel, field: str) -> None:
    if model.kind != "chat":
        raise Refusal(422, NOT_FOR_CHAT(model=model.id), field=field)
    if role not in TEXT_ROLES and not model.structured:
        raise Refusal(422, notices.NEEDS_STRUCTURED_OUTPUT(role=role, model=model.id), field=field)
