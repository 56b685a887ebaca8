"""The process of an instance that lives only while commands are using it.

It inherits the host lock. Its stdout carries why it could not start, or closes empty once it is ready.
"""

import os
import signal
import sys
import threading

from conclave.errors import ConclaveError
from conclave.instance.home import Home
from conclave.instance.host import host
from conclave.instance.locks import lock
from conclave.instance.plan import WITHOUT_MODEL, Plan
from conclave.stack.server import open_log


def main() -> None:
    home = Home()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Thread(target=_end_when_deserted, args=(home,), daemon=True).start()
        wanted = WITHOUT_MODEL not in sys.argv
        host(home, Plan(on_ready=lambda _: _leave_terminal(home), temporary=True, builtin_model=wanted))
    except ConclaveError as error:
        print(error)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(1)


def _end_when_deserted(home: Home) -> None:
    """For guests that were killed. The lock is kept to the end, so a newcomer waits and starts afresh."""
    with home.guest_lock() as guests:
        lock(guests)
        os.kill(os.getpid(), signal.SIGINT)
        threading.Event().wait()


def _leave_terminal(home: Home) -> None:
    with open_log(home.log) as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())


if __name__ == "__main__":
    main()
