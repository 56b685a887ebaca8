"""The header that names a file which the API serves."""

from urllib.parse import quote

DOCX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


def disposition(name: str, *, inline: bool = False) -> dict[str, str]:
    """Any name is safe. One that needs no escaping takes the plain form, the only one that curl reads."""
    escaped = quote(name, safe="")
    parameter = f'filename="{name}"' if escaped == name else f"filename*=UTF-8''{escaped}"
    return {"Content-Disposition": f"{'inline' if inline else 'attachment'}; {parameter}"}
