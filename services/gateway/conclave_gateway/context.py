"""What an endpoint may ask for, besides its caller."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request

from conclave_gateway.problems import language_of
from conclave_shared.jobs.watching import Watchers
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Database
from conclave_shared.values import Language

MAX_WAIT_SECONDS = 3_600


@dataclass(frozen=True)
class Gateway:
    """Kept in `app.state.gateway`."""

    runtime: Runtime
    watchers: Watchers

    @property
    def database(self) -> Database:
        return self.runtime.database


async def _gateway(request: Request) -> Gateway:
    gateway: Gateway = request.app.state.gateway
    return gateway


async def _language(request: Request) -> Language:
    return language_of(request)


Context = Annotated[Gateway, Depends(_gateway)]
PreferredLanguage = Annotated[Language, Depends(_language)]
Wait = Annotated[float, Query(ge=0, le=MAX_WAIT_SECONDS, description="Seconds to wait for the work to end.")]
