"""Runs `conclave` as a user would, with no setting but those given."""

import os
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "conclave"]
_SETTINGS = ("CONCLAVE_", "OPENROUTER_", "EXA_", "OPENLEGI_", "PISTE_", "JUDILIBRE_")


def only(settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)}
    return inherited | {name: str(value) for name, value in settings.items()}


def conclave(*arguments, settings, stdin=""):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=only(settings), input=stdin, capture_output=True, text=True)


@contextmanager
def in_background(*arguments, settings, stderr=None):
    """Yields the process, whose stdout is a pipe, and kills it afterwards if it is still there."""
    command = [*COMMAND, *map(str, arguments)]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": stderr}
    with subprocess.Popen(command, env=only(settings), text=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def ready_url(up):
    line = up.stdout.readline()
    assert line.startswith("Conclave is ready at "), line
    return line.split()[-1]
