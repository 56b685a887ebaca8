"""A checker on labelled claims, through the real prompt: `python -m benchmarks.checker PATH [--model ID]`.

PATH is a file of JSON lines, or a folder of them. A row is one of WiCE's claim-level rows (Kamoi and others,
EMNLP 2023), or has `claim`, `label`, `source_text`, and perhaps `source_title` and `kind`.

The calls are real and paid for. They go through the instance that the `conclave` command would use, as a
one-off campaign, which changes no model's record.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from conclave.campaigns.checkers import CHECKERS
from conclave.errors import ConclaveError
from conclave.instance.guest import connect
from conclave.terminal import show, tell
from conclave_gateway.calibration.checkers.schemas import CheckerCampaignRequest

WICE_LABELS = {"partially_supported": "partial", "not_supported": "absent"}


def sources_of(rows: list[dict[str, Any]]) -> list[dict[str, object]]:
    claims: dict[tuple[str, str], list[dict[str, str]]] = {}
    for row in rows:
        source = row.get("source_title") or "", row.get("source_text") or "\n".join(row["evidence"])
        label = WICE_LABELS.get(row["label"], row["label"])
        claims.setdefault(source, []).append(
            {"claim": row["claim"], "label": label, "kind": row.get("kind", "")}
        )
    return [{"title": title, "text": text, "claims": own} for (title, text), own in claims.items()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--model", help="by default, the checker's model")
    parser.add_argument("--limit", type=int, help="only the first rows")
    given = parser.parse_args()
    files = sorted(given.path.glob("*.jsonl")) if given.path.is_dir() else [given.path]
    try:
        rows = [json.loads(line) for file in files for line in file.read_bytes().splitlines() if line.strip()]
        sources = sources_of(rows[: given.limit])
        request = CheckerCampaignRequest.model_validate({"model": given.model, "sources": sources})
    except KeyError as error:
        parser.error(f"a row of {given.path} has no field {error}")
    except (OSError, ValueError) as error:
        parser.error(f"cannot read {given.path}: {error}")
    if not request.sources:
        parser.error(f"no labelled claim in {given.path}")
    try:
        with connect(yes=False) as client:
            campaign = CHECKERS.follow(client, CHECKERS.start(client, request))
    except ConclaveError as error:
        sys.exit(str(error))
    for text, style in CHECKERS.report(campaign):
        show(text, style)
    if campaign.status != "completed":
        tell(CHECKERS.how_to_resume(campaign))
    return int(campaign.status != "completed")


if __name__ == "__main__":
    sys.exit(main())
