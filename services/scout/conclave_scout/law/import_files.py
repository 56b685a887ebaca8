"""Reads codes from an archive of `@socialgouv/legi-data`, or from JSON lines."""

import gzip
import re
import tarfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from conclave_scout.clients.articles import PERMALINK, Article
from conclave_scout.law.reading import date_of, text_of, with_note
from conclave_shared.law.codes import official_title
from conclave_shared.text.decoding import decode

MAX_FILE_BYTES = 200_000_000
"""For the file, and for each code that an archive holds."""
_CODE_FILE = re.compile(r"(?:.*/)?data/LEGITEXT\d+\.json")

Filled = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[Filled, Field(max_length=200)]


class UnusableFile(Exception):
    """The message names the cause."""


@dataclass(frozen=True)
class Code:
    title: str
    articles: list[Article]
    whole: bool
    latest_change: date | None


class _Line(BaseModel):
    id: str | None = None
    code: Name
    number: Name
    status: str | None = None
    start: date | None = None
    end: date | None = None
    text: Filled


class _Data(BaseModel):
    id: str = ""
    title: str | None = None
    changed: date | None = Field(None, alias="dateModif")
    num: str | None = None
    etat: str | None = None
    start: int | str | None = Field(None, alias="dateDebut")
    end: int | str | None = Field(None, alias="dateFin")
    texte: str | None = None
    html: str | None = Field(None, alias="texteHtml")
    nota: str | None = None


class _Node(BaseModel):
    type: str
    data: _Data
    children: list["_Node"] = []


def read_codes(path: Path) -> list[Code]:
    """Reads the whole file before returning anything. Raises UnusableFile."""
    try:
        _check_size("it", path.stat().st_size)
        with path.open("rb") as file:
            compressed = file.read(2) == b"\x1f\x8b"
        codes = list(_of_archive(path) if compressed else _of_lines(decode(path.read_bytes())))
    except (gzip.BadGzipFile, tarfile.TarError, zlib.error, EOFError) as error:
        raise UnusableFile(f"the archive is damaged or cut short ({error})") from None
    except OSError as error:
        raise UnusableFile(f"it cannot be read ({error.strerror})") from None
    if not codes:
        raise UnusableFile("it holds no code. Give an archive of @socialgouv/legi-data, or JSON lines")
    return codes


def _of_archive(path: Path) -> Iterator[Code]:
    with gzip.open(path) as stream:
        with tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                if member.isfile() and _CODE_FILE.fullmatch(member.name):
                    _check_size(member.name, member.size)
                    content = archive.extractfile(member)
                    assert content, "a regular file has content"
                    yield _code(member.name, content.read())
        while stream.read(1 << 20):
            pass  # The checksum is at the very end.


def _code(name: str, content: bytes) -> Code:
    try:
        root = _Node.model_validate_json(content)
    except ValidationError as error:
        raise UnusableFile(f"{name} is damaged: {_fault(error)}") from None
    if not root.data.title or not (articles := list(_articles(root))):
        raise UnusableFile(f"{name} has no title or no article")
    return Code(official_title(root.data.title.strip(". ")), articles, True, root.data.changed)


def _articles(node: _Node) -> Iterator[Article]:
    data = node.data
    if node.type == "article" and data.num:
        yield Article(
            number=data.num.strip(),
            text=with_note(text_of(data.html) or text_of(data.texte), text_of(data.nota)),
            url=_url(data.id),
            state=data.etat or "",
            start=date_of(data.start),
            end=date_of(data.end),
        )
    for child in node.children:
        yield from _articles(child)


def _of_lines(text: str) -> Iterator[Code]:
    """Nothing in the file says that a code is whole."""
    by_code: dict[str, list[Article]] = defaultdict(list)
    for number, written in enumerate(re.split(r"\r\n?|\n", text), 1):
        if not written.strip():
            continue
        try:
            line = _Line.model_validate_json(written)
        except ValidationError as error:
            raise UnusableFile(f"line {number} is not an article: {_fault(error)}") from None
        fields = line.model_dump(include={"number", "text", "start", "end"})
        by_code[official_title(line.code)].append(
            Article(**fields, url=_url(line.id), state=line.status or "")
        )
    for title, articles in by_code.items():
        starts = (each.start for each in articles if each.start and each.state != "VIGUEUR_DIFF")
        yield Code(title, articles, False, max(starts, default=None))


def _url(identifier: str | None) -> str:
    return PERMALINK + identifier if identifier and re.fullmatch(r"LEGIARTI\d+", identifier) else ""


def _fault(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{first['loc'][-1]}: {first['msg']}" if first["loc"] else first["msg"]


def _check_size(name: str, size_bytes: int) -> None:
    if size_bytes > MAX_FILE_BYTES:
        raise UnusableFile(f"{name} is over the limit of {MAX_FILE_BYTES // 1_000_000} MB")
