import pytest
from pydantic import ValidationError

from conclave_gateway.problems import invalid
from conclave_shared.runs.request import RunRequest


@pytest.mark.parametrize(
    ("fields", "english", "french"),
    [
        ({"method": "triz"}, "a method structures a dossier", "une méthode structure un dossier"),
        ({"max_cost_usd": "cheap"}, "valid decimal", "Plafond de dépense\u00a0: il faut un nombre."),
        ({"criteria": ["c"] * 9}, "List should have at most 8 items, not 9", "8"),
        (
            {"pack": "Mon pack"},
            "pack: use only unaccented letters",
            "Pack\u00a0: n’employez que des minuscules",
        ),
        (
            {"pipeline": {"agents": [{"name": "a"}]}},
            "agents.0.instructions",
            "Pipeline, agents n° 1, consignes",
        ),
        ({"depth": "deep"}, "'standard' or 'dossier'", "valeurs admises : 'standard' ou 'dossier'"),
    ],
)
def test_a_refused_field_is_explained_in_the_readers_language(fields, english, french):
    with pytest.raises(ValidationError) as refusal:
        RunRequest(question="Why?", **fields)
    assert english in invalid(refusal.value.errors(), "en").detail
    assert french in invalid(refusal.value.errors(), "fr").detail
