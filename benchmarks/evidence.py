"""The evidence check on labelled claims: `python -m benchmarks.evidence PATH`.

PATH is a file of WiCE's claim-level rows (Kamoi and others, EMNLP 2023), or a folder of them.
Rows with `claim`, `label`, `source_title` and `source_text` are read too.
"""

import argparse
import json
from pathlib import Path
from typing import Any, NamedTuple

from conclave_gateway.citations.checking import CitationCheck, GivenSource, check


class Outcome(NamedTuple):
    supported: bool
    flagged: bool
    passage_supports: bool | None
    """None when the row does not say which sentences support it."""
    passage_length: int


def judge(row: dict[str, Any], separator: str) -> Outcome:
    text = row.get("source_text") or separator.join(row["evidence"])
    source = GivenSource(title=row.get("source_title"), text=text)
    evidence = check(CitationCheck(text=f"{row['claim']} [S1]", sources=(source,))).evidence
    passage = evidence[0].passage if evidence else ""
    groups = row.get("supporting_sentences", ())
    supporting = {row["evidence"][index].strip() for group in groups for index in group}
    return Outcome(
        supported=row["label"] == "supported",
        flagged=any(entry.missing for entry in evidence),
        passage_supports=any(each in passage for each in supporting if each) if groups else None,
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


def share(outcomes: list[bool | None]) -> str:
    results = [outcome for outcome in outcomes if outcome is not None]
    return f"{sum(results) / max(1, len(results)):5.1%} ({sum(results)}/{len(results)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    path = parser.parse_args().path
    files = sorted(path.glob("*.jsonl")) if path.is_dir() else [path]
    rows = [json.loads(line) for file in files for line in file.read_bytes().splitlines() if line.strip()]
    if not rows:
        parser.error(f"no labelled claim in {path}")
    separators = {"line breaks": "\n"} | ({"spaces": " "} if "evidence" in rows[0] else {})
    for name, separator in separators.items():
        print(f"The page's sentences joined by {name}")
        outcomes = [judge(row, separator) for row in rows]
        report("even rows", outcomes[::2])
        report("odd rows", outcomes[1::2] or outcomes)
        report("all", outcomes)


if __name__ == "__main__":
    main()
