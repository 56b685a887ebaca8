import gc
import signal

import pytest

from conclave.main import YOUNG_OBJECTS

pytest_plugins = ["tests.support.servers", "tests.support.fixtures"]

gc.set_threshold(YOUNG_OBJECTS)

# A shell's background jobs ignore Ctrl-C, and would pass that on to the commands under test.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """In parallel, one process takes all that needs Kafka, and a module's tests stay with their fixtures."""
    for item in items:
        group = "kafka" if "kafka" in item.fixturenames else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))
