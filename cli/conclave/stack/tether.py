"""Runs one program for as long as stdin stays open.

The parent holds the other end of that pipe, and the kernel closes it however the parent ends, kill -9
included. This file is run by path and imports only the standard library, to start in milliseconds.
"""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading


def stop_when_released(child: subprocess.Popen[bytes], stop_signal: int, grace_seconds: float) -> None:
    os.read(sys.stdin.fileno(), 1)
    child.send_signal(stop_signal)
    try:
        child.wait(grace_seconds)
    except subprocess.TimeoutExpired:
        child.kill()


def main() -> int:
    orders = json.loads(sys.argv[1])
    child = subprocess.Popen(sys.argv[2:], stdin=subprocess.DEVNULL, process_group=0, **orders["identity"])
    for forwarded in (signal.SIGTERM, signal.SIGINT):
        signal.signal(forwarded, lambda number, _: child.send_signal(number))
    arguments = (child, orders["stop_signal"], orders["grace_seconds"])
    threading.Thread(target=stop_when_released, args=arguments, daemon=True).start()
    status = child.wait()
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main())
