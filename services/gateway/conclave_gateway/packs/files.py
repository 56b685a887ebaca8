"""A pack as a JSON file that people edit and pass around."""

import json
from collections import Counter
from contextlib import suppress

from conclave_gateway.packs import notices
from conclave_gateway.problems import Refusal
from conclave_shared.packs import Pack

MAX_FILE_BYTES = 2_000_000


def write_pack(pack: Pack) -> str:
    return pack.model_dump_json(indent=2) + "\n"


def read_pack(content: bytes) -> Pack:
    """Raises Refusal if the file is no JSON, and ValidationError if it is no pack."""
    if len(content) > MAX_FILE_BYTES:
        raise Refusal(413, notices.FILE_TOO_LARGE(megabytes=MAX_FILE_BYTES // 1_000_000), field="file")
    return Pack.model_validate(read_json(content))


def read_json(content: bytes) -> object:
    """Takes what editors save. Raises Refusal."""
    try:
        return json.loads(_decoded(content), object_pairs_hook=_without_repeats, strict=False)
    except (ValueError, RecursionError) as error:
        cause = notices.NOT_JSON(line=getattr(error, "lineno", 1), column=getattr(error, "colno", 1))
        raise Refusal(422, cause, field="file") from None


def _decoded(content: bytes) -> str:
    """Windows editors save UTF-16, UTF-8 with a mark, or their own code page."""
    with suppress(UnicodeError):
        return content.decode(json.detect_encoding(content))
    return content.decode("cp1252")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for name, count in Counter(name for name, _ in pairs).items():
        if count > 1:
            raise Refusal(422, notices.REPEATED_FIELD(field=name), field="file")
    return dict(pairs)
