"""`python -m benchmarks.library PART FOLDER QUESTIONS`. Each part's module says what it measures."""

import argparse
from pathlib import Path

from benchmarks.library import attached, engines, meaning, scale
from benchmarks.library.collection import read_collection

PARTS = {"scale": scale.main, "meaning": meaning.main, "engines": engines.main, "attached": attached.main}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("questions", type=Path)
    given = parser.parse_args()
    PARTS[given.part](read_collection(given.folder, given.questions))
