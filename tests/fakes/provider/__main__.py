"""The provider as a process of its own. It prints its address once it listens."""

import argparse
import signal

from tests.fakes.provider.server import KEY, FakeProvider

STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--delay", type=float, default=0.0, help="seconds that each call takes")
    parser.add_argument("--key", default=KEY, help="empty to accept any")
    options = parser.parse_args()
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    with FakeProvider(
        key=options.key, port=options.port, delay_seconds=options.delay, record=False
    ) as provider:
        print(provider.url, flush=True)
        signal.sigwait(STOP_SIGNALS)


if __name__ == "__main__":
    main()
