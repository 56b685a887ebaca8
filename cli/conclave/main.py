"""The `conclave` command."""

import ast
import gc
import io
import os
import sys
from importlib import import_module, metadata
from pathlib import Path
from types import ModuleType
from typing import Annotated

import typer

from conclave import commands
from conclave.errors import ConclaveError

YOUNG_OBJECTS = 10_000
"""Between two collections. At Python's 700, they take a fifth of the time spent importing a service."""


def main() -> None:
    # Child processes must not import from the current folder, which may hold anybody's files.
    os.environ["PYTHONSAFEPATH"] = "1"
    gc.set_threshold(YOUNG_OBJECTS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks one character must not cost the user the whole answer.
        sys.stdout.reconfigure(errors="replace")
    try:
        build_app(wanted=sys.argv[1] if sys.argv[1:] else None)(prog_name="conclave")
    except ConclaveError as error:
        from conclave.terminal import complain

        complain(str(error))
        sys.exit(1)


def build_app(wanted: str | None) -> typer.Typer:
    """Import the wanted command alone. The others are only listed, which keeps every start quick."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    for file in sorted(Path(commands.__file__).parent.glob("[a-z]*.py")):
        name = file.stem.replace("_", "-")
        if name == wanted:
            _register(app, name, import_module(f"{commands.__name__}.{file.stem}"))
        else:
            app.command(name, help=ast.get_docstring(ast.parse(file.read_bytes())))(lambda: None)
    return app


def _register(app: typer.Typer, name: str, module: ModuleType) -> None:
    if hasattr(module, "app"):
        app.add_typer(module.app, name=name, help=module.__doc__, no_args_is_help=True)
    else:
        app.command(name, help=module.command.__doc__ or module.__doc__)(module.command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"conclave {metadata.version('conclave')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    """Answers that several models have reviewed and whose citations code has checked."""
