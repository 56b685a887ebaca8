"""All that the engine needs in order to move jobs. It knows nothing of what they do."""

from collections.abc import Mapping
from dataclasses import dataclass

from conclave_shared.bus.interface import Bus
from conclave_shared.bus.topics import Topics
from conclave_shared.environment.settings import Settings
from conclave_shared.jobs.live import Feed
from conclave_shared.jobs.plan import Plan
from conclave_shared.jobs.watching import Watchers
from conclave_shared.store.database import Database


@dataclass(frozen=True)
class Engine:
    settings: Settings
    database: Database
    feed: Feed
    watchers: Watchers
    bus: Bus
    topics: Topics
    plans: Mapping[str, Plan]
    """By kind of job. A kind without a plan has one stage."""
