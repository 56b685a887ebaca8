from typing import Annotated

from pydantic import AfterValidator, Field

from conclave_gateway.administration.editing import Edit
from conclave_shared.store.database import Session
from conclave_shared.values import Submitted
from conclave_shared.values.domains import Domain

MAX_PRIMARY_PUBLISHERS = 200
MAX_BLOCKED_DOMAINS = 1_000

_DISTINCT = AfterValidator(lambda domains: list(dict.fromkeys(domains)))

_READ = """
SELECT enabled, results_per_query, characters_per_source, primary_publishers, blocked_domains
FROM search_settings
"""
_SAVE = """
UPDATE search_settings
SET enabled = %(enabled)s, results_per_query = %(results_per_query)s,
    characters_per_source = %(characters_per_source)s, primary_publishers = %(primary_publishers)s,
    blocked_domains = %(blocked_domains)s
"""


class WebSearchSettings(Submitted):
    enabled: bool
    results_per_query: Annotated[int, Field(ge=1, le=15)]
    characters_per_source: Annotated[int, Field(ge=500, le=8_000)]
    primary_publishers: Annotated[list[Domain], Field(max_length=MAX_PRIMARY_PUBLISHERS), _DISTINCT]
    blocked_domains: Annotated[list[Domain], Field(max_length=MAX_BLOCKED_DOMAINS), _DISTINCT]


async def read_search(session: Session) -> WebSearchSettings:
    return WebSearchSettings.model_validate(await session.one(_READ))


async def save_search(edit: Edit, settings: WebSearchSettings) -> None:
    before = await read_search(edit.transaction)
    if settings != before:
        await edit.transaction.execute(_SAVE, vars(settings))
        await edit.log("search_settings.changed", "", before, settings)
