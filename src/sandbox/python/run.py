"""Runs one Task (judge/program/task.ts) and reports how the program ended."""

import ast
import gc
import json
import random
import sys
import warnings
from contextlib import nullcontext, suppress
from os import O_RDWR, open as open_descriptor, read, write
from pathlib import Path
from types import ModuleType

from .provided import provided_names
from .recorder import Halt, Recorder
from .environment import Environment
from .tracer import Tracer
from .values import ValueSnapshot

FILE = "program.py"
MAX_MESSAGE_LENGTH = 500
FOLDER = Path(__file__).parent
HOST = open_descriptor(FOLDER / "host", O_RDWR)
# Each run compiles its imports anew. Solvers often use these modules, and Pyodide does not load them itself.
PRELOADED = ("argparse", "csv", "queue")


def prepare():
    """Runs once, before the memory snapshot from which every run begins."""
    for name in PRELOADED:
        __import__(name)
    warnings.simplefilter("ignore")
    gc.collect()


def send(batch):
    write(HOST, batch.encode(errors="replace"))


def has_stack_room():
    return bool(read(HOST, 1))


def run():
    task, limits = json.loads((FOLDER / "task.json").read_bytes())
    recorder = Recorder(limits, send)
    ValueSnapshot.length = limits["valueLength"]
    random.seed()  # Otherwise every run would draw the same numbers.
    source = task["source"].removeprefix("\ufeff")
    try:
        code = compile(source, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        recorder.end({"kind": "syntax-error", "message": message, "line": getattr(error, "lineno", None) or 1})
    else:
        execute(code, source, task, recorder)


def execute(code, source, task, recorder):
    module = ModuleType("__main__")
    namespace = vars(module)
    names = provided_names(source, task["world"], namespace)
    if names:
        recorder.note({"kind": "read", "from": "names"})
    namespace.update(names, __file__=FILE)
    tracer = Tracer(code, namespace, recorder, has_stack_room)
    ending = {"kind": "finished"}
    Environment(task, module, recorder, tracer).install()
    try:
        with tracer.tracing() if task["isTraced"] else nullcontext():
            exec(code, namespace)
    except BaseException as error:
        ending = ending_of(error, tracer.refused, recorder)
    # The program may have closed its output, or put a buffer in front of it.
    with suppress(Exception, Halt):
        sys.stdout.flush()
    if ending["kind"] == "finished" and task["isTraced"] and (functions := uncalled(source, tracer)):
        recorder.note({"kind": "uncalled", "functions": functions})
    recorder.end(ending)


def ending_of(error, refused_frame, recorder):
    if isinstance(error, SystemExit):
        if isinstance(error.code, str):
            recorder.output.append(error.code[:MAX_MESSAGE_LENGTH] + "\n")
        return {"kind": "finished"}
    line, entry = recorder.line, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE and entry.tb_frame is not refused_frame:
            line = entry.tb_lineno or line
        entry = entry.tb_next
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"kind": "missing-module", "message": error.name.partition(".")[0], "line": line}
    if isinstance(error, MemoryError):
        return {"kind": "out-of-memory", "line": line}
    kind = {RecursionError: "too-deep", EOFError: "needs-input"}.get(type(error), "exception")
    try:
        words = str(error)[:MAX_MESSAGE_LENGTH]
    except (Exception, Halt):
        words = ""
    return {"kind": kind, "message": type(error).__name__ + (f": {words}" if words else ""), "line": line}


def uncalled(source, tracer):
    """The functions and methods that the program defines, if it called none and has no loop of its own."""
    if any(each.calls and each.name.isidentifier() and each.name[:2] != "__" for each in tracer.functions.values()):
        return []
    found = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.While):
            return []
        prefix, members = (f"{node.name}.", node.body) if isinstance(node, ast.ClassDef) else ("", [node])
        for member in members:
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("__"):
                parameters = [each.arg for each in member.args.posonlyargs + member.args.args if each.arg != "self"]
                found.append(f"{prefix}{member.name}({', '.join(parameters)})")
    return found
