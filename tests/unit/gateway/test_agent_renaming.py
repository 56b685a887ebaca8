import pytest

from conclave_gateway.annotations.renaming import present_name, renaming
from conclave_shared.runs.annotations import Agent

SUMS, DATES = "Relevez les sommes dues par le client", "Signalez chaque échéance"


def agents(instructions):
    return [Agent(name=name, instructions=text) for name, text in instructions.items()]


@pytest.mark.parametrize(
    ("after", "names"),
    [
        ({"B": DATES, "A": "Tout autre chose"}, {}),
        ({"B": DATES, "C": SUMS}, {"A": "C"}),
        ({"C": f"{SUMS} au bailleur", "B": DATES}, {"A": "C"}),
        ({"C": "Tout autre chose", "B": DATES}, {}),
        ({"A": SUMS, "B": DATES, "C": SUMS}, {}),
        ({"A": DATES}, {"A": None, "B": "A"}),
    ],
)
def test_an_agent_is_recognised_by_its_instructions_or_its_name(after, names):
    assert renaming(agents({"A": SUMS, "B": DATES}), agents(after)) == names


def test_a_name_follows_every_renaming_until_its_agent_is_gone():
    since = [{"A": "C"}, {"C": "B", "B": None}]
    assert [present_name(name, since) for name in "ABD"] == ["B", None, "D"]
