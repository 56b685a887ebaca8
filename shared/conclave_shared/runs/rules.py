"""The two sets of rules. A run is frozen with the whole value; code reads a field, never the name."""

from conclave_shared.values import Frozen
from conclave_shared.values.rule_sets import RuleSetName


class Rules(Frozen):
    """Every default is that of `reference`, so a run stored before a field existed keeps its behaviour."""

    name: RuleSetName = "reference"
    classifies_outside_auto: bool = False
    searches_verifiable_facts: bool = False
    searches_when_router_fails: bool = False
    pages_per_primary_publisher: int = 1
    """In one wave."""
    reads_undated_pages: bool = False
    flags_old_law: bool = True
    """Whether law in force and rulings are flagged past 18 months, like any other source."""
    second_wave_recent_only: bool = True
    searches_after_review: bool = False
    final_check: bool = False
    looks_up_references: bool = False
    builder_reads_documents: bool = False
    remembers_thread: bool = False


REFERENCE = Rules()
REINFORCED = Rules(
    name="reinforced",
    classifies_outside_auto=True,
    searches_verifiable_facts=True,
    searches_when_router_fails=True,
    pages_per_primary_publisher=4,
    reads_undated_pages=True,
    flags_old_law=False,
    second_wave_recent_only=False,
    searches_after_review=True,
    final_check=True,
    looks_up_references=True,
    builder_reads_documents=True,
    remembers_thread=True,
)
RULE_SETS = {rules.name: rules for rules in (REFERENCE, REINFORCED)}
