"""Recall of the document search, by words alone and hybrid.

    python -m benchmarks.retrieval FOLDER [--words-only]

FOLDER holds `pages.jsonl` (`text`, in page order) and `questions.jsonl` (`question`, `pages`). The hybrid
half downloads a 470 MB model and takes a few minutes of CPU.
"""

import argparse
import asyncio
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import httpx
import numpy as np

from benchmarks.retrieval_embedder import MODEL, embeddings_server
from conclave_analyst.search.index import WordIndex
from conclave_analyst.search.meaning import BATCH_CHUNKS, Floats, Vectors, chunks, unit
from conclave_analyst.search.ranking import Meaning, rank
from conclave_shared.llm.client import ModelClient
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.servers import Server

Line = dict[str, Any]


def read_lines(path: Path) -> list[Line]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


async def embed(url: str, texts: Sequence[str]) -> Floats:
    model = ModelSpec(id=MODEL, server="compatible", kind="embedding")
    async with httpx.AsyncClient(timeout=None) as http:
        client = ModelClient(http, [Server(kind="compatible", url=url, timeout_seconds=600)])
        batches = [
            await client.embed(model, texts[start : start + BATCH_CHUNKS])
            for start in range(0, len(texts), BATCH_CHUNKS)
        ]
    return unit([vector for batch in batches for vector in batch.vectors])


def report(name: str, index: WordIndex, questions: list[Line], meanings: Sequence[Meaning | None]) -> None:
    found = [
        [match.page in question["pages"] for match in rank([index], question["question"], 6, meaning)]
        for question, meaning in zip(questions, meanings, strict=True)
    ]
    first, six = (sum(any(hits[:depth]) for hits in found) / len(found) for depth in (1, 6))
    print(f"{name:12} recall@1 {first:.3f}  recall@6 {six:.3f}", flush=True)


def main(folder: Path, words_only: bool) -> None:
    texts = [page["text"] for page in read_lines(folder / "pages.jsonl")]
    questions = read_lines(folder / "questions.jsonl")
    index = WordIndex.from_bytes(WordIndex.build(texts).to_bytes())
    print(f"{len(texts)} pages, {len(questions)} questions")
    report("words alone", index, questions, [None] * len(questions))
    if words_only:
        return
    pages, passages = zip(*chunks(texts), strict=True)
    with embeddings_server() as url:
        vectors = Vectors(np.array(pages), asyncio.run(embed(url, passages)))
        queries = asyncio.run(embed(url, [question["question"] for question in questions]))
    report("hybrid", index, questions, [Meaning(query, [vectors]) for query in queries])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--words-only", action="store_true")
    main(**vars(parser.parse_args()))
