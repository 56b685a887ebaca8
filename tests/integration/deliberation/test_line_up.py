from collections import Counter

import pytest

from tests.support.api import ok
from tests.support.panels import script_council

ASSIGNED = {
    "critic": {"model": "zeta/six"},
    "debater": {"model": "alpha/one", "fallbacks": ["gamma/three"]},
    "adviser": {"model": "beta/two", "fallbacks": ["gamma/three"]},
}


@pytest.mark.parametrize("assigned", [{}, ASSIGNED], ids=["automatic", "assigned"])
async def test_the_models_shown_for_each_role_are_those_that_play(own_instance, provider, assigned):
    instance, api = own_instance, own_instance.admin
    script_council(provider)
    provider.script("text", "An answer.")
    for role, assignment in assigned.items():
        ok(await instance.admin.put(f"/admin/roles/{role}", json=assignment))
    calls = [
        call for mode in ("debate", "council") for call in await api.calls((await api.ask(mode=mode))["id"])
    ]
    shown = {state["role"]: state["players"] for state in await instance.admin.json("/admin/roles")}
    for role in ("debater", "critic", "arbiter", "framer", "adviser", "council_reviewer", "chair"):
        assert Counter(shown[role]) == Counter(call["model"] for call in calls if call["role"] == role), role
