"""Follows a run from the terminal."""

from contextlib import suppress

from conclave.client import Client, Run, Tokens
from conclave.errors import ConclaveError
from conclave.terminal import console, tell

_STEPS = {
    "sources": "Searching for sources",
    "reading": "Reading the documents",
    "writing": "Writing the draft",
    "review": "Reviewing it blind",
    "correction": "Revising",
    "final_check": "Checking each statement",
    "answers": "Collecting the panel's answers",
    "critique": "Cross-examining them blind",
    "arbitration": "Arbitrating",
    "framing": "Framing the question",
    "advice": "Hearing the advisers",
    "peer_review": "Reviewing their advice blind",
    "verdict": "Writing the verdict",
    "annotation": "Annotating",
    "supervision": "Supervising the annotations",
}


def follow(client: Client, run: Run, command: str = "ask") -> Run:
    """Print each milestone on stderr and return the ended run. Ctrl-C stops the run too."""
    try:
        return _follow(client, run)
    except KeyboardInterrupt:
        with suppress(ConclaveError):
            client.stop(run.id)
            tell(f"Stopped. Go on with: conclave {command} --resume {run.id}")
        raise


def _follow(client: Client, run: Run) -> Run:
    announced: set[str] = set()
    drafted_characters = 0
    with console(stderr=True).status("") as spinner:
        for event in client.events(run.id):
            if isinstance(event, Tokens):
                drafted_characters += len(event.text)
                spinner.update(f"{drafted_characters:,} characters drafted, not yet checked")
                continue
            run = event
            for name, state in run.steps:
                if state in ("active", "done", "stopped") and name not in announced:
                    announced.add(name)
                    spinner.console.print(f"· {_STEPS.get(name, name)}", style="dim")
            awaited = ", ".join(run.held_up_by or run.waiting_for)
            spinner.update(awaited and f"Waiting for {awaited}")
    return run
