"""A domain pack: what a field adds to prompts, reviews and searches."""

from typing import Annotated, Literal, Self
from urllib.parse import urlsplit
from uuid import UUID

from pydantic import Field, model_validator

from conclave_shared.runs.routing import Volatility
from conclave_shared.values import TIDY, FieldFault, Submitted
from conclave_shared.values.domains import Domain

GENERAL_PACK_ID = "general"
MAX_LIBRARIES_NAMED = 10

PackId = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]{0,63}$")]
Name = Annotated[str, Field(min_length=1, max_length=120), TIDY]
Sentence = Annotated[str, Field(max_length=1_000), TIDY]


class GlossaryEntry(Submitted):
    term: Name
    definition: Sentence


class ReviewAxis(Submitted):
    name: Name
    description: Sentence = ""


class PackSource(Submitted):
    type: Literal["http", "openlegi"]
    name: Name
    url: Annotated[str, Field(max_length=2_000), TIDY] = ""
    """For `http`: the address, with an optional `{query}`."""
    default_code: Annotated[str, Field(max_length=200), TIDY] = ""
    """For `openlegi`: the code searched when the question names none."""
    trigger: Literal["always", "high_volatility"] = "high_volatility"

    @model_validator(mode="after")
    def _check_address(self) -> Self:
        if self.type == "openlegi":
            if self.url:
                raise FieldFault(
                    "an openlegi source takes no address: the server's is CONCLAVE_OPENLEGI_URL",
                    fr="une source openlegi n’a pas d’adresse : celle du serveur est CONCLAVE_OPENLEGI_URL",
                )
            return self
        address = urlsplit(self.url)
        if address.scheme not in ("http", "https") or not address.hostname or address.port == 0:
            raise FieldFault(
                "an http source needs an address that starts with http:// or https://",
                fr="il faut à une source http une adresse en http:// ou https://",
            )
        if "@" in address.netloc:
            raise FieldFault(
                "every account can read a pack, so its addresses cannot hold a password",
                fr="tout compte peut lire un pack : ses adresses ne peuvent pas porter de mot de passe",
            )
        if "{" in address.netloc + (address.path + address.query).replace("{query}", ""):
            raise FieldFault(
                "the only placeholder is {query}, and it comes after the host",
                fr="la seule variable admise est {query}, après le nom d’hôte",
            )
        return self

    def applies(self, volatility: Volatility) -> bool:
        return self.trigger == "always" or volatility == "high"


class Pack(Submitted):
    id: PackId
    name: Name
    description: Sentence = ""
    context: Annotated[str, Field(max_length=20_000), TIDY] = ""
    glossary: Annotated[tuple[GlossaryEntry, ...], Field(max_length=300)] = ()
    axes: Annotated[tuple[ReviewAxis, ...], Field(max_length=12)] = ()
    sources: Annotated[tuple[PackSource, ...], Field(max_length=12)] = ()
    primary_publishers: Annotated[tuple[Domain, ...], Field(max_length=200)] = ()
    volatility: Volatility = "medium"
    libraries: Annotated[tuple[UUID, ...], Field(max_length=MAX_LIBRARIES_NAMED)] = ()
    """Searched in every run of the pack, for the accounts that may read them."""
