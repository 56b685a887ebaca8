"""Checks that a command left no process behind."""

import time

import psutil


def is_alive(process):
    """An orphan that has ended stays a zombie where no init process collects it."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_all_end(processes, within_seconds=60):
    assert processes
    deadline = time.monotonic() + within_seconds
    while alive := [process for process in processes if is_alive(process)]:
        assert time.monotonic() < deadline, f"Still running: {alive}"
        time.sleep(0.05)
