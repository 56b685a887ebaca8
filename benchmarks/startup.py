"""How long a warm `conclave up` takes to be ready: `python -m benchmarks.startup [--kafka]`.

Warm means that the downloads are cached and the data folder exists. The clock runs from the command's
launch to the first 200 from /readyz, with the default built-in model loaded.
"""

import signal
import statistics
import subprocess
import sys
import tempfile
import time

import psutil

from benchmarks.load.meter import cpu_seconds_of
from conclave.stack.probe import answers
from tests.support.command import COMMAND, in_background, only, ready_url

STARTS = 5
MAX_READY_SECONDS = 5.0


def start_and_stop(home: str, options: list[str]) -> tuple[float, float, float]:
    """Seconds to be ready, CPU seconds spent by then in all processes, and seconds to stop."""
    launched = time.perf_counter()
    with in_background(
        "up", "--port", 0, *options, settings={"CONCLAVE_HOME": home}, stderr=subprocess.DEVNULL
    ) as up:
        port = int(ready_url(up).rpartition(":")[2])
        while not answers(port, "/readyz"):
            time.sleep(0.01)
        ready = time.perf_counter()
        cpu_seconds = cpu_seconds_of(psutil.Process(up.pid))
        up.send_signal(signal.SIGINT)
        up.wait()
    return ready - launched, cpu_seconds, time.perf_counter() - ready


def help_seconds() -> float:
    launched = time.perf_counter()
    subprocess.run([*COMMAND, "--help"], env=only({}), capture_output=True, check=True)
    return time.perf_counter() - launched


def main() -> None:
    options = sys.argv[1:]
    with tempfile.TemporaryDirectory() as home:
        first, *warm = [start_and_stop(home, options) for _ in range(1 + STARTS)]
    ready, cpu, stop = map(statistics.median, zip(*warm, strict=True))
    print(f"New data folder  ready in {first[0]:.1f} s")
    print(f"Warm             ready in {ready:.1f} s ({cpu:.1f} s of CPU), stopped in {stop:.1f} s")
    print(f"--help           {statistics.median(help_seconds() for _ in range(STARTS)):.2f} s")
    if ready > MAX_READY_SECONDS and not options:
        sys.exit(f"A warm start is over its {MAX_READY_SECONDS:.0f} s.")


if __name__ == "__main__":
    main()
