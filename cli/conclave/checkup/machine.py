"""Checks of this machine."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from conclave.checkup.findings import Finding
from conclave.instance.home import Home
from conclave.stack.cache import cache_folder
from conclave_analyst.extraction.ocr import installed_languages
from conclave_analyst.extraction.office.legacy import libreoffice

COMFORTABLE_FREE_GIGABYTES = 2

_GET_TESSERACT = (
    "`apt install tesseract-ocr tesseract-ocr-fra`, `dnf install tesseract tesseract-langpack-fra` "
    "or `brew install tesseract tesseract-lang`"
)


def check_machine() -> Iterator[Finding]:
    yield _folder("Data", Home().folder, "CONCLAVE_HOME")
    yield _folder("Downloads", cache_folder(), "XDG_CACHE_HOME")
    yield _tesseract()
    yield _libreoffice()
    yield _search()


def _folder(subject: str, folder: Path, setting: str) -> Finding:
    nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        return Finding("failure", subject, f"Cannot write in {folder}. Set {setting} to a folder of yours.")
    free = shutil.disk_usage(nearest).free / 1e9
    if free < COMFORTABLE_FREE_GIGABYTES:
        return Finding("warning", subject, f"{folder} has only {free:.1f} GB free.")
    return Finding("ok", subject, f"{folder}, {free:.1f} GB free")


def _tesseract() -> Finding:
    languages = installed_languages()
    if "fra" in languages:
        return Finding("ok", "Scans", f"Tesseract reads {' and '.join(languages)}.")
    lack = "Tesseract has no French" if languages else "Without Tesseract, scanned pages stay unread"
    return Finding("warning", "Scans", f"{lack}. Install it with {_GET_TESSERACT}.")


def _libreoffice() -> Finding:
    if libreoffice():
        return Finding("ok", "DOC, RTF", "LibreOffice converts them.")
    return Finding(
        "warning", "DOC, RTF", "Refused without LibreOffice: `apt install libreoffice-writer-nogui`."
    )


def _search() -> Finding:
    if named := [name for name in ("EXA_API_KEY", "CONCLAVE_SEARXNG_URL") if os.environ.get(name)]:
        return Finding("ok", "Search", f"{' and '.join(named)} set. `--live` tries it.")
    return Finding("warning", "Search", "No web sources. Set EXA_API_KEY or CONCLAVE_SEARXNG_URL.")
