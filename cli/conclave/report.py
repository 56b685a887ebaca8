"""An ended run as terminal text: what to know before reading the answer, the answer, then its sources."""

from collections.abc import Iterable, Iterator

from conclave.client import Run
from conclave.terminal import show, show_json

Line = tuple[str, str | None]
"""Text, and its style."""

_HEADLINES: dict[str, Line] = {
    "completed": ("Completed", "bold green"),
    "partial": ("Partial: read the reservations", "bold yellow"),
    "failed": ("Failed", "bold red"),
    "interrupted": ("Interrupted", "bold red"),
}


def show_run(run: Run, more: Iterable[Line] = (), *, as_json: bool) -> None:
    if as_json:
        show_json(run.model_dump(mode="json"))
    else:
        for text, style in (*report(run), *more):
            show(text, style)


def report(run: Run) -> Iterator[Line]:
    yield from _banner(run)
    if run.answer is not None:
        yield f"\n{run.answer}", None
    if run.sources or run.documents:
        yield "\nSources", "bold"
    for source in run.sources:
        facts = filter(None, (source.title, source.publisher, source.published, source.url))
        yield one_line(f"[{source.id}] {', '.join(map(str, facts))}"), None
    for document in run.documents:
        yield one_line(f"[{document.label}] {document.name}"), None


def cost(run: Run) -> str:
    if run.cost_usd is None:
        return "cost unavailable"
    usd = f"${run.cost_usd.normalize():f}"
    return f"at least {usd}" if run.unknown_cost_calls else usd


def _banner(run: Run) -> Iterator[Line]:
    headline, style = _HEADLINES[run.status]
    duration = None if run.duration_ms is None else f"{run.duration_ms / 1000:.1f} s"
    yield " · ".join(filter(None, (headline, run.mode, duration, cost(run)))), style
    yield from _index(run)
    for diagnostic in run.diagnostics:
        if diagnostic == run.failure:
            yield one_line(f"Cause: {diagnostic.message}"), "red"
        elif diagnostic.kind == "reservation":
            yield one_line(f"Reservation: {diagnostic.message}"), "yellow"
        else:
            yield one_line(f"Note: {diagnostic.message}"), "dim"


def _index(run: Run) -> Iterator[Line]:
    if index := run.control_index:
        yield f"Control index {index.score}/100 ({index.level}). It measures checks made, not truth.", "bold"
        for cap in index.caps:
            yield f"  At most {cap.value}: {cap.reason}", None
    elif run.answer is not None:
        yield (
            "No control index" + (": a quick answer is not reviewed." if run.mode == "quick" else "."),
            "bold",
        )


def one_line(text: str) -> str:
    """Outside text must not be able to forge a line of the banner."""
    return " ".join(text.split())
