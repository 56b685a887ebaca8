"""Which models sit on a panel and in a council."""

from conclave_gateway.roles.line_up import line_up
from conclave_shared.configuration.seating.council import seats
from conclave_shared.configuration.seating.debate import arbiter_for, critic_for, seat_panel
from conclave_shared.configuration.setup import Assignment, Setup
from conclave_shared.llm.models import ModelSpec

IDS = ("a/1", "a/2", "a/3", "b/1", "c/1")


def setup_of(plain=(), size=3, **roles):
    structured = ("response_format", "structured_outputs")
    models = [
        ModelSpec(id=name, vendor=name[0], parameters=() if name in plain else structured) for name in IDS
    ]
    assigned = {role: Assignment(model=names[0], fallbacks=names[1:]) for role, names in roles.items()}
    return Setup(models=models, roles=assigned, panel_size=size)


def members(setup):
    return [model.id for model in seat_panel(setup).members]


def test_the_arbiter_is_set_aside_and_vendors_are_varied():
    assert members(setup_of()) == ["a/2", "b/1", "c/1"]


def test_assigned_members_sit_first_unless_one_is_the_arbiter():
    setup = setup_of(debater=["c/1", "b/1", "a/3"], arbiter=["b/1"])
    assert members(setup) == ["c/1", "a/3", "a/1"]
    assert "debater_not_seated" in [note.code for note in seat_panel(setup).notes]


def test_a_panel_shrinks_rather_than_take_in_the_arbiter():
    panel = seat_panel(setup := setup_of(size=5))
    arbiter = arbiter_for(setup, [model.id for model in panel.members], 0)
    assert (len(panel.members), arbiter.model.id, arbiter.fallbacks) == (4, "a/1", ())
    assert "panel_reduced" in [note.code for note in panel.notes]


def test_a_member_without_structured_output_is_stood_in_for_by_no_author():
    setup = setup_of(plain=["b/1"])
    assert critic_for(setup, setup.model("b/1"), ["a/1", "b/1", "c/1"]).model.id == "a/2"


def test_advisers_take_the_assigned_models_in_turn():
    casts = seats(setup_of(adviser=["b/1", "c/1"]), "adviser", 0)
    assert [cast.model.id for cast in casts.values()] == ["b/1", "c/1", "b/1", "c/1", "b/1"]


def test_the_settings_say_that_an_adviser_which_is_off_has_no_seat():
    players, (note,) = line_up(setup_of(adviser=["gone/1", "c/1"]), "adviser")
    assert (players, note.code) == (["c/1"] * 5, "assigned_model_unusable")
