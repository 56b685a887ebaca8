"""Options that mean the same in several commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from conclave_shared.runs.modes import offered_by
from conclave_shared.runs.request import GroundingWish, Method
from conclave_shared.values.rule_sets import RuleSetName

if TYPE_CHECKING:
    ModeName = str
else:
    ModeName = Literal[offered_by("command")]

Files = Annotated[
    list[Path] | None,
    Option("--file", "-f", metavar="PATH", exists=True, dir_okay=False, help="A document. Repeatable."),
]
Libraries = Annotated[
    list[str] | None, Option("--library", "-l", metavar="NAME", help="A library to search. Repeatable.")
]
Search = Annotated[GroundingWish | None, Option(help="Whether to search for sources.")]
DossierMethod = Annotated[Method | None, Option(help="How to structure a dossier.")]
Pack = Annotated[str | None, Option(help="The id of a domain pack.")]
RuleSet = Annotated[RuleSetName | None, Option(help="The set of rules. By default, the instance's.")]
MaxCost = Annotated[str | None, Option(metavar="USD", help="Start no call past this cost.")]
RunAsJson = Annotated[bool, Option("--json", help="Print the whole run as JSON.")]
Verbose = Annotated[bool, Option("--verbose", "-v", help="Also print the notes on how the run went.")]
AcceptModels = Annotated[bool, Option("--yes", "-y", help="Accept the proposed models.")]
