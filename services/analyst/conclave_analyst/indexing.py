"""Builds a document's word index and outline in a limited child, away from the service's event loop."""

from collections.abc import Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass

from conclave_analyst.extraction.extract import Extraction
from conclave_analyst.extraction.pages import Heading
from conclave_analyst.outline import Outline, outline
from conclave_analyst.sandbox import Limits, stream_limited
from conclave_analyst.search.index import WordIndex
from conclave_shared.documents import extension_of

LIMITS = Limits(seconds=300)


@dataclass(frozen=True)
class Indexed:
    word_index: bytes
    outline: Outline


async def index(name: str, extraction: Extraction) -> Indexed:
    texts = [page.text for page in extraction.pages]
    async with aclosing(stream_limited(_build, name, texts, extraction.headings, limits=LIMITS)) as parts:
        return Indexed(await anext(parts), Outline.model_validate_json(await anext(parts)))


def _build(name: str, texts: Sequence[str], headings: Sequence[Heading]) -> Iterator[bytes]:
    word_index = WordIndex.build(texts)
    yield word_index.to_bytes()
    markdown = extension_of(name) in (".md", ".markdown")
    yield outline(texts, headings, word_index.language, markdown=markdown).model_dump_json().encode()
