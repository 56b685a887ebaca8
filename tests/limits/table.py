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
    """Maps "Heading: what", without its parenthesis, to numbers: sizes in bytes, hours in seconds."""
    rows = {}
    for section in (ROOT / "docs/limits.md").read_text().split("\n## ")[1:]:
        heading, *lines = section.splitlines()
        for line in [line for line in lines if line.startswith("| ")][1:]:
            what, limit, _ = line.strip("| ").split(" | ")
            name = f"{heading}: {what.partition(' (')[0]}"
            assert name not in rows, f"two rows are named {name}"
            unit = UNITS.get(limit.split()[-1], 1)
            rows[name] = [int(digits) * unit for digits in re.findall(r"\d+", limit.replace(",", ""))]
    return rows
