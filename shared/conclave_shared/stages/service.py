"""What a stage's service declares, as `SERVICE` in its `service.py`."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel

from conclave_shared.bus.topics import StageName
from conclave_shared.jobs.model import Lane
from conclave_shared.stages.work import Handler
from conclave_shared.store.database import Session


@dataclass(frozen=True)
class Service:
    stage: StageName
    handlers: Mapping[str, Handler]
    """By kind of job."""
    slots: Mapping[Lane, int]
    output_shapes: Mapping[str, type[BaseModel]] = field(default_factory=dict)
    """By prompt name, for the settings page."""
    register: Callable[[Session], Awaitable[None]] | None = None
    """Loads the service's other data files into the database. Runs at every start."""
    check_environment: Callable[[], object] | None = None
    """Raises SettingsError if the service's own settings are wrong."""
