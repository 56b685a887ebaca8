"""Domain names as people type them in a list of publishers or of blocked sites."""

import re
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import BeforeValidator

from conclave_shared.values import FieldFault

MAX_DOMAIN_CHARACTERS = 253
MAX_TYPED_CHARACTERS = 2_000

_DOMAIN = re.compile(r"([a-z0-9_-]+\.)+[a-z0-9-]+")


def ascii_host(host: str) -> str:
    """Lower case and punycode, so that two spellings of one host compare equal. Empty if it is no host."""
    with suppress(UnicodeError):
        return host.rstrip(".").encode("idna").decode().lower()
    return ""


def _domain(value: object) -> object:
    if not isinstance(value, str):
        return value
    if len(value) > MAX_TYPED_CHARACTERS:
        raise FieldFault(
            f"an address has at most {MAX_TYPED_CHARACTERS} characters",
            fr=f"une adresse compte au plus {MAX_TYPED_CHARACTERS} caractères",
        )
    typed = value.strip().removeprefix("*.").lstrip(".")
    with suppress(ValueError):
        host = ascii_host(urlsplit(typed if "://" in typed else f"//{typed}").hostname or "")
        domain = host.removeprefix("www.") if host.count(".") > 1 else host
        if len(domain) <= MAX_DOMAIN_CHARACTERS and _DOMAIN.fullmatch(domain):
            return domain
    raise FieldFault(
        f"{value[:80]!r} is not a domain name such as insee.fr",
        fr=f"« {value[:80]} » n’est pas un nom de domaine comme insee.fr",
    )


Domain = Annotated[str, BeforeValidator(_domain)]
"""Takes `https://www.Insee.fr/fr` too, and keeps `insee.fr`. A domain stands for its subdomains."""
