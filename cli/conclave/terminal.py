"""Writes to the terminal. Text from models, documents and servers is never markup or an escape code."""

import json
import re
import sys

from rich.console import Console

# Control characters but tab and newline, lone surrogates, and the marks that reorder a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _UNSAFE.sub("", text)


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def show(text: str = "", style: str | None = None) -> None:
    """Print a result, on stdout."""
    console().print(printable(text), style=style)


def tell(text: str = "", style: str | None = None) -> None:
    """Print progress or advice, on stderr."""
    console(stderr=True).print(printable(text), style=style)


def complain(text: str) -> None:
    tell(f"Error: {text}", "red")


def show_json(value: object) -> None:
    """Print JSON that loses no character: the unsafe ones are escaped."""
    text = json.dumps(value, indent=2, ensure_ascii=sys.stdout.encoding.lower() != "utf-8")
    print(_UNSAFE.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", text))


def confirm(question: str) -> bool:
    """False when nobody is there to answer."""
    if not sys.stdin.isatty():
        return False
    try:
        answer = console(stderr=True).input(f"{question} [Y/n] ", markup=False)
    except EOFError:
        return False
    return answer.strip().lower() in ("", "y", "yes", "o", "oui")
