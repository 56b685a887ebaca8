"""The collection, its questions, and the figures that every part reports."""

import json
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Question(NamedTuple):
    text: str
    gold: frozenset[str]


class Collection(NamedTuple):
    folder: Path
    files: dict[str, bytes]
    questions: list[Question]


def read_collection(folder: Path, questions: Path) -> Collection:
    """Each line of `questions` has `question`, and `gold`, a list of file names."""
    lines = [json.loads(line) for line in questions.read_text(encoding="utf-8").split("\n") if line]
    files = {file.name: file.read_bytes() for file in sorted(folder.iterdir())}
    return Collection(folder, files, [Question(line["question"], frozenset(line["gold"])) for line in lines])


def recall(questions: Sequence[Question], found: Sequence[Sequence[str]]) -> str:
    first, ten = (
        statistics.mean(
            not each.gold.isdisjoint(names[:depth]) for each, names in zip(questions, found, strict=True)
        )
        for depth in (1, 10)
    )
    return f"recall@1 {first:.3f}, recall@10 {ten:.3f}"


def latency(seconds: Sequence[float]) -> str:
    cuts = statistics.quantiles(seconds, n=20)
    return f"median {1000 * cuts[9]:.1f} ms, 95th percentile {1000 * cuts[18]:.1f} ms"
