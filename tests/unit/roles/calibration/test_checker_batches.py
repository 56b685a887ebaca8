import pytest

from conclave_roles.calibration.catalogue import built_in_claims
from conclave_roles.calibration.checker_campaign import batches_of
from conclave_shared.calibration.claims import CheckerPlan, ClaimSet
from conclave_shared.llm.models import ModelSpec


def batches(window=None):
    sets = [ClaimSet(name=each.name, sources=each.sources) for each in built_in_claims()]
    model = ModelSpec(id="a/b", vendor="a", context_tokens=window)
    return batches_of(CheckerPlan(model=model, temperature=0, sets=sets))


@pytest.mark.parametrize("window", [None, 8_000, 2_000])
def test_every_claim_is_judged_once_and_never_beside_another_on_its_source(window):
    assert sorted(item.position for batch in batches(window) for item in batch) == list(range(80))
    assert all(len({item.source.text for item in batch}) == len(batch) for batch in batches(window))


def test_every_call_mixes_supported_claims_with_others():
    assert all(4 <= sum(item.claim.label == "supported" for item in batch) <= 16 for batch in batches())
