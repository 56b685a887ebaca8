"""A hyperlink in extracted text: its words, then its address, as `the decree <https://…>`."""

import re

MAX_ADDRESS_CHARACTERS = 2_000

_WEB_ADDRESS = re.compile(r"https?://[^\x00-\x1f<>]+")
_SCHEME = re.compile(r"^https?://(www\.)?|^www\.|[/.,;]+$")
_FIELD = re.compile(r'\s*HYPERLINK\s+(?:"([^"]*)"|(\S+))(?:.*\\l\s+"([^"]*)")?', re.IGNORECASE)


def linked(text: str, address: str | None) -> str:
    words = text.rstrip()
    return words + written(words, address) + text[len(words) :]


def written(words: str, address: str | None) -> str:
    """What follows a link's words. Nothing if it has none, spells its address, or leads off the web."""
    address = (address or "").strip().replace(" ", "%20")
    if not _WEB_ADDRESS.fullmatch(address) or len(address) > MAX_ADDRESS_CHARACTERS:
        return ""
    if not any(map(str.isalnum, words)) or _SCHEME.sub("", address) in "".join(words.split()):
        return ""
    return f" <{address}>"


def with_anchor(address: str | None, anchor: str | None) -> str | None:
    return f"{address}#{anchor}" if address and anchor else address


def field_address(instruction: str) -> str | None:
    """Of a Word field, if it is a link."""
    found = _FIELD.match(instruction)
    return with_anchor(found[1] or found[2], found[3]) if found else None
