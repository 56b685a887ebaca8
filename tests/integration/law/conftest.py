from tests.fakes.sources.fixtures import *  # noqa: F403
