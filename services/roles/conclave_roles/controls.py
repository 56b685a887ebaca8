"""The writing controls, as prompts placed around a role's own."""

from conclave_shared.runs.request import RunRequest
from conclave_shared.stages.asking import Brief
from conclave_shared.stages.run_context import RunContext


def writer_brief(run: RunContext, prompt: str, user: str, *, last: tuple[str, ...] = ()) -> Brief:
    """For a role whose text the user may read. Depth and method follow the role, to override its brevity."""
    request = run.request
    plainness = () if request.plainness == "standard" else (f"plainness.{request.plainness}",)
    return run.brief(
        prompt, user, criteria=request.criteria, before=plainness, after=(*_form(request), *last)
    )


def form_checks(request: RunRequest) -> tuple[str, ...]:
    """The prompts that tell a judge what the depth and the method require."""
    return tuple(f"{name}.check" for name in _form(request))


def _form(request: RunRequest) -> tuple[str, ...]:
    if request.depth != "dossier":
        return ()
    return ("dossier", f"method.{request.method}") if request.method else ("dossier",)
