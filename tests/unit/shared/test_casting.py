from decimal import Decimal

import pytest

from conclave_shared.configuration.allowances import ALLOWANCES
from conclave_shared.configuration.casting import cast
from conclave_shared.configuration.setup import ROLES, Assignment, Setup
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.models import ModelSpec


def model(name, price, window=100_000, structured=True):
    price = None if price is None else Decimal(price)
    return ModelSpec(
        id=name,
        vendor=name.partition("/")[0],
        context_tokens=window,
        prompt_price_usd=price,
        completion_price_usd=price,
        parameters=("structured_outputs",) * structured,
    )


PLAIN = model("a/plain", 1, window=8_000, structured=False)
MODELS = (PLAIN, model("a/small", 2), model("c/mid", 3), model("b/mid", 3), model("d/wide", None, 900_000))


def chosen(role, roles=None, models=MODELS, **needs):
    result = cast(Setup(models=models, roles=roles or {}), role, **needs)
    return [each.id for each in (result.model, *result.fallbacks)], [note.code for note in result.notes]


def test_the_cheapest_serves_with_fallbacks_from_other_vendors_in_a_stable_order():
    assert chosen("builder") == (["a/plain", "b/mid", "c/mid"], ["automatic_model"])


def test_needs_come_before_price():
    assert chosen("router")[0][0] == "a/small"
    assert chosen("builder", tokens=500_000)[0][0] == "d/wide"


def test_the_arbiter_gets_the_largest_window():
    assert chosen("arbiter")[0][0] == "d/wide"


def test_the_reviewer_avoids_the_authors_vendor_or_says_that_it_could_not():
    assert chosen("reviewer", unlike=PLAIN)[0][0] == "b/mid"
    assert chosen("reviewer", models=MODELS[:2], unlike=PLAIN) == (
        ["a/small"],
        ["automatic_model", "reduced_diversity"],
    )


def test_an_assignment_is_followed_in_its_order():
    roles = {"builder": Assignment(model="c/mid", fallbacks=("d/wide", "gone/x", "a/plain", "b/mid"))}
    assert chosen("builder", roles) == (["c/mid", "d/wide", "a/plain", "b/mid"], [])


def test_an_assigned_model_that_is_gone_gives_way_with_a_diagnostic():
    models, notes = chosen("builder", {"builder": Assignment(model="gone/x", fallbacks=("c/mid",))})
    assert (models[0], notes) == ("c/mid", ["assigned_model_unusable"])


def test_a_role_that_no_model_can_play_fails_with_the_cause():
    with pytest.raises(StepFailed, match="the review step"):
        chosen("reviewer", models=(PLAIN,))


def test_every_role_has_an_effort_and_an_output_limit():
    assert set(ALLOWANCES) == set(ROLES)
