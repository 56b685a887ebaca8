"""What the gateway, the analyst and the command agree on about uploaded files."""

from pathlib import PurePosixPath

MAX_FILE_MEGABYTES = 50
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2**20
MAX_PDF_PAGES = 500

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
EXTENSIONS = (".pdf", ".docx", *TEXT_EXTENSIONS)


def extension_of(name: str) -> str:
    return PurePosixPath(name.strip()).suffix.lower()
