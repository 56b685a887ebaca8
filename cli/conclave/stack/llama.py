"""The built-in model's process: llama.cpp's OpenAI-compatible server."""

import os
import signal
import sys

import psutil
import xllamacpp

from conclave.stack.private import LOOPBACK

_MAX_THREADS = 8
_PROMPT_CACHE_MIB = 256
_WARNINGS_ONLY = 2


def _threads() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else _MAX_THREADS
    return min(usable, psutil.cpu_count(logical=False) or usable, _MAX_THREADS)


def serve(file: str, model_id: str, port: int, context_tokens: int, key: str) -> None:
    params = xllamacpp.CommonParams()
    params.model.path = file
    params.model_alias = {model_id}
    params.hostnames = [LOOPBACK]
    params.port = port
    params.api_keys = [key]
    params.n_ctx = context_tokens
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = _threads()
    params.cache_ram_mib = _PROMPT_CACHE_MIB
    params.verbosity = _WARNINGS_ONLY
    params.ui = params.endpoint_slots = params.warmup = params.fit_params = False
    # Without it, small models repeat a sentence until the length limit.
    params.sampling.penalty_repeat = 1.1
    _serving = xllamacpp.Server(params)
    while True:
        signal.pause()


if __name__ == "__main__":
    serve(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]), os.environ["LLAMA_API_KEY"])
