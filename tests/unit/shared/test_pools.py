import asyncio
import os
import threading
import time
from uuid import uuid4

import pytest

from conclave_shared.compute.pools import Processes, Threads
from conclave_shared.compute.turns import Turns
from tests.support.api import eventually

A, B = uuid4(), uuid4()


async def test_a_freed_turn_goes_to_the_account_that_holds_the_fewest():
    turns = Turns(2)
    first, _, queued = (turns.ask(A) for _ in range(3))
    late = turns.ask(B)
    turns.leave(A, first)
    assert (late.done(), queued.done()) == (True, False)


async def test_whoever_gives_up_waiting_takes_no_turn():
    turns = Turns(1)
    first, gone, last = (turns.ask(A) for _ in range(3))
    turns.leave(A, gone)
    turns.leave(A, first)
    assert last.done()
    assert turns.wanted() == {A: 1}


async def test_one_account_cannot_take_every_thread():
    threads, release = Threads("test", size=2), threading.Event()
    stuck = [asyncio.create_task(threads.run(A, release.wait)) for _ in range(6)]
    await asyncio.sleep(0)
    assert await threads.run(B, sum, (1, 2)) == 3
    release.set()
    await asyncio.gather(*stuck)


async def test_the_process_of_a_caller_who_left_is_ended():
    processes = Processes(size=1)
    child = await processes.run(A, os.getpid)
    endless = asyncio.create_task(processes.run(A, time.sleep, 600))
    await eventually(lambda: processes._turns.held)
    await asyncio.sleep(0.05)
    endless.cancel()
    await asyncio.wait([endless])
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)
