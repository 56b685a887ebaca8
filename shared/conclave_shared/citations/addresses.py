"""Web addresses in running text, and when two spellings are the same address."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from linkify_it.tlds import TLDS

_FILE_EXTENSIONS = {"cc", "java", "md", "ml", "mov", "pl", "pm", "ps", "py", "rs", "sh", "so", "tf", "zip"}
_DOMAIN_ENDINGS = {ending.lower() for ending in TLDS} - _FILE_EXTENSIONS | {"example", "test", "invalid"}
_TRAILING = ".,;:!?*_~'’…("
_HINT = re.compile(r"[:.](?://|(?<=[wW]{3}\.)|[a-zA-Z]{2,24}(?::\d{1,5})?(?:/|\?\w)|\d{1,3}[/:])")
_START = re.compile(
    r"""(?i: (?:https?|ftp|(?<![a-z])[a-z]{2,12})://(?=[^\s.,;)]) | (?<![^\W_])(?<!@)www\.(?=[\w*]) )
      | (?<![^\W_])(?<!@)(?<![^\W_][.-]) (?://)?
        (?: (?:[^\W_][\w-]{0,62}\.){1,8} (?P<ending>[a-z]{2,24}|COM|ORG|FR)
            (?=(?::\d{1,5})?(?:/[\w~%?#@]|\?\w+=))
          | (?:\d{1,3}\.){3}\d{1,3} (?=(?::\d{1,5})?/[a-z]) )""",
    re.VERBOSE,
)
_REST = re.compile(
    r"""(?: (?![,;]https?://) [^\s\0<>"`|()\[\]«»“”—【】（），。]
          | \( [^\s\0<>()]* \)
          | \( (?=\S)
          | \[ (?!\^?[SsDd]\d|[Ss]ource) [^\s\0<>\[\]]* \] (?!\()
        )*+""",
    re.VERBOSE,
)
_DESTINATION = re.compile(
    r"\b(?i:voir|sur|site|portail|consulte[rz]|via|see|visit|at|on|website) ?:? [*_]{0,2}"
    r"((?:[a-z\d][a-z\d-]{0,62}\.){1,5}(?:fr|com|org|net|eu|gov|int|edu|info|uk))(?![\w/@-]|\.\w)"
)
_SPACE = re.compile(r"\s")
_PARTS = re.compile(r"(?:(?:https?:)?//)?(?:www\.)?([^/?#]*)([^?#]*)\??([^#]*)", re.IGNORECASE)
_TRACKING = ("utm_", "fbclid=", "gclid=")


def find_addresses(text: str) -> Iterator[tuple[int, int]]:
    """With no scheme, an address needs `www.` or a path: a domain alone is a name, like `Booking.com`."""
    cursor = 0
    while hint := _HINT.search(text, cursor):
        start = max(cursor, text.rfind(" ", cursor, hint.start()))
        space = _SPACE.search(text, hint.end())
        cursor = space.start() if space else len(text)
        yield from _addresses_within(text, start, cursor)


def _addresses_within(text: str, cursor: int, limit: int) -> Iterator[tuple[int, int]]:
    while start := _START.search(text, cursor, limit):
        cursor = start.end()
        if start["ending"] and start["ending"].lower() not in _DOMAIN_ENDINGS:
            continue
        rest = _REST.match(text, cursor, limit)
        cursor += len(rest[0].rstrip(_TRAILING)) if rest else 0
        yield start.start(), cursor


def find_destinations(text: str) -> Iterator[tuple[int, int]]:
    """Domains with no path to which the reader is sent: "voir aides.fr", unlike "selon insee.fr"."""
    return (match.span(1) for match in _DESTINATION.finditer(text))


def address_key(address: str) -> str:
    """Equal for the same page: scheme, `www.`, fragment, tracking and percent-encoding do not count."""
    host, path, query = _parts(address.strip().rstrip(_TRAILING))
    kept = sorted(unquote(pair) for pair in query.split("&") if pair and not pair.startswith(_TRACKING))
    return host + unquote(path).rstrip("/") + ("?" + "&".join(kept) if kept else "")


def host_of(address: str) -> str:
    return _parts(address.strip())[0]


def _parts(address: str) -> tuple[str, str, str]:
    match = _PARTS.match(address)
    return (match[1].lower(), match[2], match[3]) if match else ("", "", "")
