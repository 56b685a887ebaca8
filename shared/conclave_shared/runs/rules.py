"""The two sets of rules. A run is frozen with the whole value; code reads a field, never the name."""

from conclave_shared.values import Frozen
from conclave_shared.values.rule_sets import RuleSetName


class Rules(Frozen):
    """Every default is that of `reference`, so a run stored before a field existed keeps its behaviour."""

    name: RuleSetName = "reference"


REFERENCE = Rules()
REINFORCED = Rules(name="reinforced")
RULE_SETS = {rules.name: rules for rules in (REFERENCE, REINFORCED)}
