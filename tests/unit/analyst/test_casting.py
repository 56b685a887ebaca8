from decimal import Decimal

import pytest

from conclave_analyst.reading.casting import cast_analyst
from conclave_shared.configuration.setup import Assignment, Setup
from conclave_shared.llm.models import ModelSpec


def model(name, price, window, *parameters):
    prices = dict.fromkeys(("prompt_price_usd", "completion_price_usd"), Decimal(price))
    return ModelSpec(id=name, vendor=name, context_tokens=window, parameters=parameters, **prices)


MODELS = (
    model("free-text", 0, 900_000, "tools"),
    model("cheap", 1, 10_000, "structured_outputs", "tools"),
    model("middle", 2, 100_000, "structured_outputs", "tools"),
    model("wide", 3, 200_000, "structured_outputs", "tools"),
    model("widest", 4, 400_000, "structured_outputs"),
)


@pytest.mark.parametrize(
    ("tokens", "chosen", "fallbacks", "code"),
    [
        (7_000, "cheap", ["middle", "wide"], "automatic_model"),
        (7_001, "middle", ["wide", "widest"], "automatic_model"),
        (280_000, "widest", [], "automatic_model"),
        (280_001, "wide", ["cheap", "middle"], "automatic_wide_model"),
    ],
)
def test_unassigned_the_cheapest_that_holds_the_corpus_reads_else_the_largest_with_tools(
    tokens, chosen, fallbacks, code
):
    cast = cast_analyst(Setup(models=MODELS), tokens)
    assert (cast.model.id, [each.id for each in cast.fallbacks]) == (chosen, fallbacks)
    assert [note.code for note in cast.notes] == [code]


def test_an_assigned_model_reads_whatever_the_size():
    setup = Setup(models=MODELS, roles={"analyst": Assignment(model="cheap", fallbacks=("widest",))})
    cast = cast_analyst(setup, 10**6)
    assert (cast.model.id, [each.id for each in cast.fallbacks], cast.notes) == ("cheap", ["widest"], ())


def test_an_assigned_model_that_is_off_is_replaced_and_named():
    cast = cast_analyst(Setup(models=MODELS, roles={"analyst": Assignment(model="gone")}), 10**6)
    assert (cast.model.id, cast.notes[0].params["assigned"]) == ("wide", "gone")
