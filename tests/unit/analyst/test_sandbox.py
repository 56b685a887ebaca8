import itertools
import os
import time
from contextlib import aclosing

import psutil
import pytest

from conclave_analyst.sandbox import ChildStopped, Limits, run_limited, stream_limited


async def test_a_large_result_comes_back_whole():
    data = os.urandom(3_000_000).hex().encode()
    assert await run_limited(bytes.upper, data) == data.upper()


async def test_the_child_is_given_no_secret(monkeypatch):
    monkeypatch.setenv("OPENROUTER_API_KEY", "secret")
    assert await run_limited(os.getenvb, b"OPENROUTER_API_KEY", b"unset") == b"unset"


@pytest.mark.parametrize(
    ("call", "limits", "code"),
    [
        ((bytes, 600 * 2**20), Limits(memory_megabytes=400), "document_memory_limit"),
        ((time.sleep, 100), Limits(seconds=0.3), "document_time_limit"),
        ((os.abort,), Limits(), "document_reader_crashed"),
        ((bytes.fromhex, "not hex"), Limits(), "document_reader_crashed"),
    ],
)
async def test_a_cap_or_a_crash_is_named(call, limits, code):
    with pytest.raises(ChildStopped) as stop:
        await run_limited(*call, limits=limits)
    assert stop.value.reason.code == code


async def test_closing_a_stream_ends_the_child():
    before = set(psutil.Process().children())
    async with aclosing(stream_limited(itertools.repeat, b"again")) as parts:
        assert await anext(parts) == b"again"
        (child,) = set(psutil.Process().children()) - before
    assert not child.is_running()
