"""The evidence check on labelled claims: `python -m benchmarks.evidence PATH`.

PATH is a file of WiCE's claim-level rows (Kamoi and others, EMNLP 2023), or a folder of them.
"""

import argparse
import json
from pathlib import Path
from typing import Any, NamedTuple

from conclave_shared.citations import Citable, check_citations, check_evidence
from conclave_shared.values.material import Source


class Outcome(NamedTuple):
    supported: bool
    flagged: bool
    passage_supports: bool
    passage_length: int


def judge(row: dict[str, Any], separator: str) -> Outcome:
    citable = Citable(sources=(Source(text=separator.join(row["evidence"])),), language="en")
    evidence = check_evidence(check_citations(f"{row['claim']} [S1]", citable).text, citable)
    passage = evidence[0].passage if evidence else ""
    supporting = {row["evidence"][index].strip() for group in row["supporting_sentences"] for index in group}
    return Outcome(
        supported=row["label"] == "supported",
        flagged=any(entry.missing for entry in evidence),
        passage_supports=any(sentence in passage for sentence in supporting if sentence),
        passage_length=len(passage),
    )


def report(name: str, outcomes: list[Outcome]) -> None:
    supported = [outcome for outcome in outcomes if outcome.supported]
    others = [outcome for outcome in outcomes if not outcome.supported]
    print(
        f"{name:<10} supported flagged {share([o.flagged for o in supported])}"
        f"  others flagged {share([o.flagged for o in others])}"
        f"  passage holds a whole supporting sentence {share([o.passage_supports for o in supported])}"
        f"  longest passage {max(outcome.passage_length for outcome in outcomes)}"
    )


def share(results: list[bool]) -> str:
    return f"{sum(results) / max(1, len(results)):5.1%} ({sum(results)}/{len(results)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    path = parser.parse_args().path
    files = sorted(path.glob("*.jsonl")) if path.is_dir() else [path]
    rows = [json.loads(line) for file in files for line in file.read_bytes().splitlines() if line.strip()]
    if not rows:
        parser.error(f"no labelled claim in {path}")
    for name, separator in (("line breaks", "\n"), ("spaces", " ")):
        print(f"The page's sentences joined by {name}")
        outcomes = [judge(row, separator) for row in rows]
        report("even rows", outcomes[::2])
        report("odd rows", outcomes[1::2] or outcomes)
        report("all", outcomes)


if __name__ == "__main__":
    main()
