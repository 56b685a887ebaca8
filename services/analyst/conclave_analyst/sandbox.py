"""Calls a function in a child process, under memory and time caps.

Parsers of uploaded files can crash, hang or fill memory; here that costs one process and no run. The
child is given none of the service's settings, and what it sends back is bytes, never a pickle.
"""

import asyncio
import os
import pickle
import resource
import signal
import struct
import sys
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import BinaryIO

from conclave_analyst import notices
from conclave_shared.values.diagnostics import Diagnostic

_HEADER = struct.Struct("!cI")
_PART, _END, _REFUSED, _STOPPED = b"p", b"e", b"r", b"s"
_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "PYTHONPATH", "LD_LIBRARY_PATH", "TESSDATA_PREFIX")
_FRUGAL = {"OMP_THREAD_LIMIT": "1", "OPENBLAS_NUM_THREADS": "1", "PYDANTIC_DISABLE_PLUGINS": "1"}


@dataclass(frozen=True)
class Limits:
    memory_megabytes: int = 1_500
    seconds: float = 120
    """For the result, or for each part of a stream."""
    niceness: int = 0
    """Above zero, the child yields the processor to work that somebody waits for."""


DEFAULT_LIMITS = Limits()
BULK_NICENESS = 5


class FileRefused(Exception):
    """The file cannot be used. Raised by the function in the child, it is raised again in the caller."""

    def __init__(self, reason: Diagnostic) -> None:
        super().__init__(reason.message)
        self.reason = reason


class ChildStopped(FileRefused):
    """The child crashed or reached a cap."""


async def run_limited(
    function: Callable[..., bytes], *arguments: object, limits: Limits = DEFAULT_LIMITS
) -> bytes:
    """`function(*arguments)`. The function is importable and its arguments can be pickled."""
    async with aclosing(stream_limited(_once, function, *arguments, limits=limits)) as parts:
        return b"".join([part async for part in parts])


async def stream_limited(
    function: Callable[..., Iterable[bytes]], *arguments: object, limits: Limits = DEFAULT_LIMITS
) -> AsyncGenerator[bytes, None]:
    """What `function(*arguments)` yields, as it comes. Closing the stream ends the child."""
    child = await _start()
    assert child.stdin and child.stdout
    try:
        child.stdin.writelines([pickle.dumps(limits), pickle.dumps((function, arguments))])
        child.stdin.close()
        while (part := await _receive(child, child.stdout, limits)) is not None:
            yield part
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        await child.stdout.read()
        await child.wait()


async def _start() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        env={name: os.environ[name] for name in _INHERITED if name in os.environ} | _FRUGAL,
        start_new_session=True,
    )


async def _receive(
    child: asyncio.subprocess.Process, pipe: asyncio.StreamReader, limits: Limits
) -> bytes | None:
    try:
        async with asyncio.timeout(limits.seconds):
            kind, size = _HEADER.unpack(await pipe.readexactly(_HEADER.size))
            payload = await pipe.readexactly(size)
    except TimeoutError:
        raise ChildStopped(notices.TOO_SLOW(seconds=f"{limits.seconds:g}")) from None
    except asyncio.IncompleteReadError:
        raise ChildStopped(notices.READER_CRASHED(cause=f"code {await child.wait()}")) from None
    if kind in (_REFUSED, _STOPPED):
        raise (FileRefused if kind == _REFUSED else ChildStopped)(Diagnostic.model_validate_json(payload))
    return payload if kind == _PART else None


def _once(function: Callable[..., bytes], *arguments: object) -> Iterable[bytes]:
    return [function(*arguments)]


def serve() -> None:
    """The child's side."""
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must stay out of the pipe.
    limits: Limits = pickle.load(sys.stdin.buffer)
    try:
        os.nice(limits.niceness)
        _restrict(limits)
        function, arguments = pickle.load(sys.stdin.buffer)
        for part in function(*arguments):
            _send(pipe, _PART, part)
            _restrict(limits)
        _send(pipe, _END, b"")
    except FileRefused as refusal:
        _explain(pipe, _REFUSED, refusal.reason)
    except MemoryError:
        _explain(pipe, _STOPPED, notices.TOO_HEAVY(megabytes=limits.memory_megabytes))
    except Exception as error:
        _explain(pipe, _STOPPED, notices.READER_CRASHED(cause=type(error).__name__))


def _restrict(limits: Limits) -> None:
    # The alarm ends a hung child whose parent was killed and can no longer do it.
    signal.alarm(int(limits.seconds) + 5)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS has no limit on address space.
        resource.setrlimit(resource.RLIMIT_AS, (limits.memory_megabytes * 2**20,) * 2)


def _explain(pipe: BinaryIO, kind: bytes, reason: Diagnostic) -> None:
    _send(pipe, kind, reason.model_dump_json().encode())


def _send(pipe: BinaryIO, kind: bytes, payload: bytes) -> None:
    pipe.writelines([_HEADER.pack(kind, len(payload)), payload])
    pipe.flush()
