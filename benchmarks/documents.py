"""Extraction against a folder of real files and their `expected.json`.

    python -m benchmarks.documents FOLDER

Each entry gives `file`, `outcome` (`ok`, `needs_ocr` or `refused`), `pages`, `phrases` (`text`, `page`) and
`absent`. A null page or count is not checked.
"""

import argparse
import asyncio
import json
import time
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from conclave_analyst.extraction import ocr
from conclave_analyst.extraction.extract import extract
from conclave_analyst.extraction.pages import Page
from conclave_analyst.sandbox import FileRefused


def comparable(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())


def faults(expected: dict[str, Any], pages: Sequence[Page]) -> Iterator[str]:
    texts = [comparable(page.text) for page in pages]
    if expected["outcome"] == "refused":
        yield "accepted"
    if expected["pages"] not in (None, len(pages)):
        yield f"{len(pages)} pages instead of {expected['pages']}"
    if expected["outcome"] == "needs_ocr" and not ocr.installed_languages():
        yield from ["no page is named as unread"] * all(page.origin != "unread" for page in pages)
        return
    for phrase in expected["phrases"]:
        found = [number for number, text in enumerate(texts, 1) if comparable(phrase["text"]) in text]
        if not found or phrase["page"] not in (None, *found):
            yield f"{phrase['text']!r} is on pages {found}, not {phrase['page']}"
    for phrase in expected["absent"]:
        if any(comparable(phrase) in text for text in texts):
            yield f"{phrase!r} is present"


async def check(folder: Path, expected: dict[str, Any]) -> bool:
    started = time.perf_counter()
    try:
        pages = (await extract(expected["file"], (folder / expected["file"]).read_bytes())).pages
    except FileRefused as refusal:
        outcome, found = refusal.reason.message, [] if expected["outcome"] == "refused" else ["refused"]
    else:
        special = {number: page.origin for number, page in enumerate(pages, 1) if page.origin != "text"}
        outcome, found = f"{len(pages)} pages {special or ''}", list(faults(expected, pages))
    print(
        f"{'FAIL' if found else 'ok':4} {time.perf_counter() - started:5.1f} s  {expected['file']}: {outcome}"
    )
    for fault in found:
        print(f"       {fault}")
    return not found


async def main(folder: Path) -> int:
    results = [await check(folder, entry) for entry in json.loads((folder / "expected.json").read_text())]
    print(f"{sum(results)} of {len(results)} files as expected")
    return 0 if all(results) else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    raise SystemExit(asyncio.run(main(parser.parse_args().folder)))
