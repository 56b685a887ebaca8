"""Reads a working folder for a limited time, and chooses from it."""

import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePath

from conclave.workspace.relevance import Candidate, Topic
from conclave.workspace.secrets import holds_a_secret, is_secret_name
from conclave.workspace.walking import walk
from conclave_shared.documents.files import OFFICE_EXTENSIONS
from conclave_shared.text.decoding import decode

SCAN_SECONDS = 25
"""With the last file and the ranking, under 30."""
MAX_FILE_BYTES = 2 * 2**20

_READ = (".md", ".markdown", ".txt", ".rst", ".adoc", ".tex", ".csv", ".tsv", ".json", ".yaml", ".yml")
_NOT_READ = (".pdf", *OFFICE_EXTENSIONS)


@dataclass(frozen=True)
class Scan:
    chosen: list[Candidate]
    withheld: list[PurePath]
    """They would have been chosen, but seem to hold a secret."""
    unchecked: list[PurePath]
    """Their names fit, but they cannot be searched for secrets here: PDF, office files, or too large."""
    complete: bool


def scan(root: Path, question: str, *, named: Collection[Path] = (), seconds: float = SCAN_SECONDS) -> Scan:
    """`named` files are sent anyway, and take none of the places."""
    root, topic, deadline = root.resolve(), Topic(question), time.monotonic() + seconds
    taken, complete = {file.resolve() for file in named}, True
    texts: dict[Candidate, Path] = {}
    unread: list[Candidate] = []
    for file in walk(root):
        if not (complete := time.monotonic() < deadline):
            break
        relative = file.relative_to(root)
        if file.suffix.lower() not in (*_READ, *_NOT_READ) or file in taken or is_secret_name(relative):
            continue
        with suppress(OSError):
            if (text := _text_of(file)) is None:
                unread.append(topic.candidate(relative, ""))
            elif text.strip():
                texts[topic.candidate(relative, text)] = file
    chosen, withheld = _without_secrets(topic, texts, deadline + 3)
    return Scan(chosen, withheld, [each.path for each in topic.choose(unread)], complete)


def _without_secrets(
    topic: Topic, files: dict[Candidate, Path], deadline: float
) -> tuple[list[Candidate], list[PurePath]]:
    """Only the files that win a place are searched; each one withheld frees its place."""
    left, withheld = dict(files), []
    while True:
        chosen = topic.choose(list(left))
        unsafe = [each for each in chosen if not _is_safe(left[each])]
        withheld += [each.path for each in unsafe]
        if not unsafe or time.monotonic() > deadline:
            return [each for each in chosen if each not in unsafe], withheld
        for each in unsafe:
            del left[each]


def _is_safe(file: Path) -> bool:
    with suppress(OSError):
        return (text := _text_of(file)) is not None and not holds_a_secret(text)
    return False


def _text_of(file: Path) -> str | None:
    if file.suffix.lower() in _NOT_READ or file.stat().st_size > MAX_FILE_BYTES:
        return None
    # PowerShell appends UTF-16 to any file, and zero bytes between letters would hide a secret.
    return decode(file.read_bytes()).replace("\0", "")
