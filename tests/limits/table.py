"""The rows of docs/limits.md, and the trials that answer for them."""

import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]
UNITS = {"kB": 10**3, "MB": 10**6, "KiB": 2**10, "MiB": 2**20, "hours": 3_600}

TRIALS = defaultdict(list)
"""By row. A trial takes the instance, then the row's number, or the two ends of its range."""


def trial(row):
    def register(function):
        TRIALS[row].append(function)
        return function

    return register


def read_rows():
    """Maps "Area: what", without its parenthesis, to numbers: sizes in bytes, hours in seconds."""
    lines = [line for line in (ROOT / "docs/limits.md").read_text().splitlines() if line.startswith("| ")]
    rows = {}
    for line in lines[1:]:
        area, what, limit, _ = line.strip("| ").split(" | ")
        unit = UNITS.get(limit.split()[-1], 1)
        numbers = [int(digits) * unit for digits in re.findall(r"\d+", limit.replace(",", ""))]
        rows[f"{area}: {what.partition(' (')[0]}"] = numbers
    assert len(rows) == len(lines) - 1, "two rows have the same name"
    return rows
