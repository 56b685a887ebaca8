"""The names of the two sets of rules. What each holds is in `runs.rules`."""

from typing import Literal

RuleSetName = Literal["reference", "reinforced"]
