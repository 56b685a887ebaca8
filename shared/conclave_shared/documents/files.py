"""What the gateway, the analyst and the command agree on about uploaded files."""

from pathlib import PurePosixPath
from typing import Literal
from uuid import UUID

from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

DOCUMENT_JOB = "document"
OCR_JOB = "document_ocr"
SEARCH_JOB = "document_search"

READER_VERSION = 2
"""Raised when files are read better than before: those already stored then offer to be read again."""

MAX_FILE_MEGABYTES = 50
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2**20
MAX_PDF_PAGES = 500
MAX_QUERY_CHARACTERS = 1_000

# fmt: off
TEXT_EXTENSIONS = (
    ".txt", ".text", ".md", ".markdown", ".rst", ".adoc", ".tex", ".log", ".srt", ".vtt",
    ".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".conf", ".xml",
    ".html", ".htm", ".css", ".scss", ".js", ".jsx", ".mjs", ".ts", ".tsx", ".vue", ".svelte",
    ".py", ".r", ".rb", ".php", ".java", ".kt", ".scala", ".swift", ".go", ".rs", ".c", ".h", ".cc", ".cpp",
    ".hpp", ".cs", ".lua", ".pl", ".sql", ".sh", ".bash", ".ps1", ".bat", ".tf", ".proto", ".graphql",
    ".diff", ".patch",
)
# fmt: on
IMAGE_EXTENSIONS = (".png", ".jpg", ".jpeg", ".tif", ".tiff")
OFFICE_EXTENSIONS = (".docx", ".doc", ".rtf", ".xlsx", ".xlsm", ".pptx", ".odt", ".ods", ".odp")
EXTENSIONS = (".pdf", *OFFICE_EXTENSIONS, ".eml", ".msg", *IMAGE_EXTENSIONS, *TEXT_EXTENSIONS)

Origin = Literal["text", "estimated", "ocr", "unread"]
"""`estimated`: the page's bounds are ours. `unread`: the page shows more than its text, if any, says."""


class Upload(Frozen):
    name: str


class ExtractionProgress(Frozen):
    pages_done: int
    page_count: int


class DocumentQuery(Frozen):
    document_id: UUID
    query: str
    limit: int


class PageHit(Frozen):
    page: int
    score: float
    snippet: str


class PageHits(Frozen):
    hits: tuple[PageHit, ...]
    hybrid: bool
    diagnostics: tuple[Diagnostic, ...]


def extension_of(name: str) -> str:
    return PurePosixPath(name.strip()).suffix.lower()
