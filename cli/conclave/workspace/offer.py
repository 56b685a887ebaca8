"""Shows what a scan found, and asks before any of it leaves the machine."""

import sys
from collections.abc import Sequence
from pathlib import Path

from conclave.terminal import confirm, tell
from conclave.workspace.relevance import Kind
from conclave.workspace.scan import SCAN_SECONDS, scan

_WHY: dict[Kind, str] = {
    "instructions": "the folder's standing context",
    "memory": "remembered context",
    "transcript": "an earlier council",
    "topic": "on the topic",
}


def offer_files(question: str, named: Sequence[Path], *, yes: bool) -> list[Path]:
    """The files of the current folder that the user agrees to send."""
    found = scan(Path.cwd(), question, named=named)
    if not found.complete:
        tell(f"The scan stopped after {SCAN_SECONDS} s, before the deepest folders.", "yellow")
    for path in found.withheld:
        tell(f"Left out, as it seems to hold a secret: {path}", "yellow")
    for path in found.unchecked:
        tell(f"Left out, as it cannot be checked for secrets (name it with --file to send it): {path}", "dim")
    if not found.chosen:
        tell("The scan found no file to add.", "dim")
        return []
    tell("Found in this folder:")
    for each in found.chosen:
        tell(f"  {each.path} ({_WHY[each.kind]})")
    if yes or confirm("Send them to the council's models?"):
        return [Path(each.path) for each in found.chosen]
    tell("Going on without them." + ("" if sys.stdin.isatty() else " Pass --yes to send them."), "yellow")
    return []
