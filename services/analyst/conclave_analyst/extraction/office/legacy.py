"""DOC and RTF files, which LibreOffice turns into DOCX where it is installed."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.office.docx import read_docx
from conclave_analyst.extraction.pages import Opened
from conclave_analyst.notices import TOO_SLOW
from conclave_analyst.sandbox import FileRefused

CONVERSION_SECONDS = 100

_PROGRAMS = ("soffice", "libreoffice", "/Applications/LibreOffice.app/Contents/MacOS/soffice")
_ENCRYPTED = 0x01
# A document may link to files and addresses, and hold macros. None is followed or run.
_SETTINGS = """<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop>
<prop oor:name="DisableMacrosExecution"><value>true</value></prop>
<prop oor:name="DisableActiveContent"><value>true</value></prop>
</item>
</oor:items>
"""


def read_doc(data: bytes) -> Opened:
    import olefile

    with suppress(OSError, IndexError), olefile.OleFileIO(data.ljust(olefile.MINIMAL_OLEFILE_SIZE)) as file:
        if file.openstream("WordDocument").read(12)[11] & _ENCRYPTED:
            raise FileRefused(notices.PASSWORD())
    return read_docx(as_docx(data))


def read_rtf(data: bytes) -> Opened:
    if not data.rstrip(b" \t\r\n\x00\x1a").endswith(b"}"):
        raise FileRefused(notices.TRUNCATED())
    return read_docx(as_docx(data))


def as_docx(data: bytes) -> bytes:
    """Of a file that was read under one of Word's extensions, whichever format it is in."""
    if data.startswith(b"PK"):
        return data
    if data.startswith(b"\xd0\xcf"):
        return _converted(data, "DOC", "MS Word 97")
    if (text := data.removeprefix(b"\xef\xbb\xbf")).startswith(b"{\\rtf"):
        return _converted(text, "RTF", "Rich Text Format")
    raise FileRefused(notices.NOT_WORD())


def libreoffice() -> str | None:
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


def _converted(data: bytes, format: str, import_filter: str) -> bytes:
    if (program := libreoffice()) is None:
        raise FileRefused(notices.NEEDS_LIBREOFFICE())
    with TemporaryDirectory() as name:
        source, profile = Path(name, f"file.{format.lower()}"), Path(name, "profile")
        source.write_bytes(data)
        (profile / "user").mkdir(parents=True)
        (profile / "user/registrymodifications.xcu").write_text(_SETTINGS)
        command = [program, f"-env:UserInstallation={profile.as_uri()}", "--headless", "--norestore"]
        command += [f"--infilter={import_filter}", "--convert-to", "docx", "--outdir", name, str(source)]
        try:
            subprocess.run(command, capture_output=True, timeout=CONVERSION_SECONDS, check=True)
            return source.with_suffix(".docx").read_bytes()
        except subprocess.TimeoutExpired:
            raise FileRefused(TOO_SLOW(seconds=CONVERSION_SECONDS)) from None
        except (OSError, subprocess.SubprocessError):
            raise FileRefused(notices.DAMAGED(format=format)) from None
