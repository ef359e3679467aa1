"""Runs each Task that comes on standard input in the page's pretend environment (run.py), in a forked process.

The lines are those that run/interpreter-process.ts reads. The libraries that the program names are imported once,
before the first fork.
"""

import ast
import builtins
import io
import json
import os
import random
import resource
import shutil
import signal
import sys
import tempfile
import warnings
from contextlib import suppress
from importlib import import_module
from pathlib import PurePosixPath

from . import environment, event_loop
from .arrays import ArrayLog
from .graphics_stubs import SKIPPED
from .run import NOTEBOOK_LINE, run_task

# Python 3.10 uses the machine's stack for each call. Linux leaves room for the stack to grow this far.
STACK_BYTES = 120 * 2**20
# How a run ended that sent no ending of its own. `stopped` and `timeout` say nothing about the program.
ENDINGS = {signal.SIGSEGV: "too-deep", signal.SIGXCPU: "timeout"}


def libraries_of(task):
    files = {name: text for name, text in task.get("files", {}).items() if name.endswith(".py")}
    left_out = SKIPPED | sys.stdlib_module_names | {PurePosixPath(name).parts[0].removesuffix(".py") for name in files}
    names = []
    for source in (task["source"], *files.values()):
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            for node in ast.walk(ast.parse(NOTEBOOK_LINE.sub("#", source.removeprefix("\ufeff")))):
                if isinstance(node, ast.Import):
                    names += [each.name for each in node.names]
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    names.append(node.module)
    return [name for name in names if name.partition(".")[0] not in left_out]


def import_libraries(task):
    """Gives the name and the error of a library that is installed and fails, which is no fault of the program."""
    real_open = open

    def current_open(*arguments, **options):
        return (real_open if open is current_open else open)(*arguments, **options)

    # A library may keep the `open` that it finds now, as numpy does, and must still read the pretend files later.
    builtins.open = io.open = current_open
    try:
        for name in libraries_of(task):
            with suppress(ModuleNotFoundError):  # The run says whether the program needs it.
                import_module(name)
        if "numpy" in sys.modules:
            import_module("numpy.random").seed(0)
    except Exception as error:
        return f"{name} ({type(error).__name__}: {error})"
    finally:
        builtins.open = io.open = real_open


def limit(kind, value):
    hard = resource.getrlimit(kind)[1]
    with suppress(ValueError, OSError):
        resource.setrlimit(kind, (value if hard == resource.RLIM_INFINITY else min(value, hard), hard))


def run_forked(task, limits, has_own_maze, send):
    environment.FOLDER = os.path.realpath(tempfile.mkdtemp(dir="."))
    exit_at_once = os._exit  # The environment replaces `os._exit`.
    process = os.fork()
    if not process:
        try:
            limit(resource.RLIMIT_CORE, 0)
            limit(resource.RLIMIT_STACK, STACK_BYTES)
            limit(resource.RLIMIT_CPU, limits["seconds"])
            random.seed(task.get("seed", 0))
            run_task(task, limits, has_own_maze, send, lambda: True, ArrayLog)
        finally:
            exit_at_once(0)
    _, status = os.waitpid(process, 0)
    shutil.rmtree(environment.FOLDER, ignore_errors=True)
    return ENDINGS.get(-os.waitstatus_to_exitcode(status), "stopped")


def main(_startup_modules):
    # What a library or a program does with the standard streams must not reach these two.
    tasks, answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    def send(line):
        answers.write(line.encode(errors="replace") + b"\n")
        answers.flush()

    sys.path += [path for path in os.environ["MAZE_ANIMATOR_PACKAGES"].split(os.pathsep) if path not in ("", *sys.path)]
    event_loop.install()
    warnings.simplefilter("ignore")
    send("{}")
    for index, line in enumerate(tasks):
        task, limits, has_own_maze = json.loads(line)
        if not index:
            broken = import_libraries(task)
        if broken:
            ending = {"kind": "missing-module", "message": broken}
        else:
            ending = {"kind": run_forked(task, limits, has_own_maze, send)}
        # Only the first ending counts.
        send(json.dumps({"ending": ending, "output": "", "returned": [], "notes": [], "work": 0}))
        send("true")
