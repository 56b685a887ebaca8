"""An ended run as terminal text: how far it was checked, the marked answer, then what goes with it."""

from collections.abc import Iterable, Iterator

from conclave.client import Run
from conclave.terminal import show, show_json
from conclave_gateway.exports import listings
from conclave_gateway.exports.listings import Entry, Listing
from conclave_gateway.exports.marks import marked_answer
from conclave_gateway.modes.ignored import OPTION_IGNORED
from conclave_shared.runs.council_wording import ADVISER_NAMES

Line = tuple[str, str | None]
"""Text, and its style."""

_HEADLINES: dict[str, Line] = {
    "completed": ("Completed", "bold green"),
    "partial": ("Partial: read the reservations", "bold yellow"),
    "failed": ("Failed", "bold red"),
    "interrupted": ("Interrupted", "bold red"),
}


def show_run(run: Run, more: Iterable[Line] = (), *, as_json: bool, verbose: bool = False) -> None:
    if as_json:
        show_json(run.model_dump(mode="json"))
    else:
        for text, style in report(run, more, verbose=verbose):
            show(text, style)


def report(run: Run, more: Iterable[Line] = (), *, verbose: bool = False) -> Iterator[Line]:
    yield from _banner(run)
    if run.answer is not None:
        yield f"\n{marked_answer(run, 'en')}", None
    else:
        yield from _paid_answers(run)
    yield from more
    for listing in (
        *listings.left_open(run, "en"),
        listings.flagged(run, "en"),
        listings.legal_references(run, "en"),
        listings.bibliography(run, "en")._replace(title="Sources"),
        listings.limits(run, "en"),
    ):
        yield from _listed(listing)
    yield from _listed(listings.reservations(run, "en"), "yellow")
    yield from (
        (f"\n{note.message}", "yellow") for note in run.diagnostics if note.code == OPTION_IGNORED.code
    )
    if verbose:
        yield from _listed(_notes(run), "dim")
    yield from _suggested_pack(run)


def cost(run: Run) -> str:
    if run.cost_usd is None:
        return "cost unavailable"
    usd = f"${run.cost_usd.normalize():f}"
    return f"at least {usd}" if run.unknown_cost_calls else usd


def _banner(run: Run) -> Iterator[Line]:
    headline, style = _HEADLINES[run.status]
    duration = None if run.duration_ms is None else f"{run.duration_ms / 1000:.1f} s"
    yield " · ".join(filter(None, (headline, run.mode, duration, cost(run)))), style
    if run.failure:
        yield one_line(f"Cause: {run.failure.message}"), "red"
    if run.answer is not None and not run.markup:
        check = listings.check(run, "en")
        yield from ((line, "bold") for line in check.lead)
        yield from _entries(check.entries, None)


def _paid_answers(run: Run) -> Iterator[Line]:
    """Of a debate or a council that did not reach its conclusion."""
    answers = [
        (f"Answer {each.label}", each.model, each.text)
        for each in (run.debate.proposals if run.debate else ())
    ]
    answers += [
        (ADVISER_NAMES["en"][each.adviser], each.model, each.text)
        for each in (run.council.advice if run.council else ())
    ]
    for title, model, text in answers:
        yield f"\n{title}, by {model}, not checked", "bold"
        yield text, None


def _notes(run: Run) -> Listing:
    notes = (note for note in run.diagnostics if note.kind == "info" and not listings.is_limit(note))
    messages = [note.message for note in notes if note.code != OPTION_IGNORED.code]
    return Listing("Notes on how the run went", list(map(Entry, messages)))


def _suggested_pack(run: Run) -> Iterator[Line]:
    classified = run.routing.classification if run.routing else None
    if classified and classified.suggested_pack not in (None, run.pack):
        yield f"\nA domain pack suits this question. To use it, add --pack {classified.suggested_pack}", None


def _listed(listing: Listing, style: str | None = None) -> Iterator[Line]:
    if listing.entries:
        yield f"\n{listing.title}", "bold"
        yield from _entries(listing.entries, style)


def _entries(entries: Iterable[Entry], style: str | None) -> Iterator[Line]:
    for entry in entries:
        yield f"- {one_line(', '.join(filter(None, (entry.text, entry.url))))}", style
        yield from ((f"  - {one_line(detail)}", style) for detail in entry.details)


def one_line(text: str) -> str:
    """Outside text must not be able to forge a line of the banner."""
    return " ".join(text.split())
