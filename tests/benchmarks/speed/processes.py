"""Every figure is taken in a new process. This one stays small, since a child inherits its peak."""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024  # of `ru_maxrss`


class Run(NamedTuple):
    started: float  # by `time.time`, which other processes share
    seconds: float
    megabytes: float
    output: str


def run(*arguments):
    """Python, with these arguments."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started = time.time()
        process = subprocess.Popen([sys.executable, *arguments], stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.time() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise RuntimeError(f"{arguments} failed:\n{errors.read().decode()}")
        megabytes = usage.ru_maxrss * _BYTES_PER_UNIT / 1e6
        return Run(started, seconds, megabytes, output.read().decode())


def goldpin(*arguments):
    return run("-m", "goldpin", *arguments)


def probe(script, *arguments):
    """The run of a script from this folder, and the JSON that it printed."""
    done = run(Path(__file__).with_name(script), *arguments)
    return done, json.loads(done.output)


def call(function, *arguments):
    """`function` is given as `module.name`, so that this process need not import it."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_call, function, *arguments).result()


def _call(function, *arguments):
    module, name = function.split(".")
    return getattr(__import__(module), name)(*arguments)
