"""Runs one Task (judge/program/task.ts) and reports how the program ended."""

import ast
import asyncio
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dis import opname
from types import CoroutineType, GeneratorType, ModuleType

from .accesses import AccessLog
from .counter import Counter
from .provided import Provided
from .recorder import Halt, Recorder
from .environment import Environment
from .tracer import Tracer
from .unfold import unfolder
from .values import ValueSnapshot

FILE = "program.py"
CALL_FILE = "<program-call>"
NOTEBOOK_LINE = re.compile(r"^(?=[!%]pip |%matplotlib)", re.MULTILINE)
MAX_MESSAGE_LENGTH = 500
# Errors are kept until the snapshot is restored, because freeing a long traceback can overflow the browser's stack.
errors = []


def run_task(task, limits, has_own_maze, send, has_stack_room, log_class=AccessLog):
    is_traced = "workLimit" not in task
    recorder = Recorder(limits, send) if is_traced else Counter(limits, send, task["workLimit"], has_stack_room)
    ValueSnapshot.length = limits["valueLength"]
    recorder.end(execute(task, recorder, has_own_maze, has_stack_room, log_class))
    if not is_traced:
        recorder.send_outcome()


def syntax_ending(error):
    message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    return {"kind": "syntax-error", "message": message, "line": getattr(error, "lineno", None) or 1}


def in_call(ending, call):
    """The same ending, for an error that is in the task's call and on no line of the program."""
    return {"kind": ending["kind"], "message": f'program-call="{call}": {ending["message"]}'}


def execute(task, recorder, has_own_maze, has_stack_room, log_class):
    """Runs the program and then the task's call, and returns the ending."""
    source, call = task["source"].removeprefix("\ufeff"), task.get("call", "").strip()
    source = NOTEBOOK_LINE.sub("#", source)
    code = None
    try:
        code = compile(source, FILE, "exec", dont_inherit=True)
        call_code = call and compile(call, CALL_FILE, "eval", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return in_call(syntax_ending(error), call) if code else syntax_ending(error)

    module = ModuleType("program" if call else "__main__")
    namespace = vars(module)
    provided = Provided(task, source, call, namespace, has_own_maze)
    if provided.uses_grid and "tiles" not in task:
        return {"kind": "needs-squares"}
    if provided.is_used:
        recorder.note({"kind": "read", "from": "names"} | ({"name": "grid"} if provided.uses_grid else {}))
    namespace.update(provided.for_program(), __file__=FILE)
    is_traced = type(recorder) is Recorder
    if is_traced:
        watcher = Tracer(recorder, has_stack_room, bool(call), provided.is_only_for_call, log_class(recorder))
        code = watcher.compile_module(source, FILE, None, True)
        if "unfold" in task:
            watcher.changes = unfolder(task["unfold"], recorder)
    else:
        watcher = recorder
        watcher.add_program(code, source, call_code)
    ending = {"kind": "finished"}
    environment = Environment(task, module, recorder, watcher)
    environment.install()
    try:
        with watcher.watching():
            exec(code, namespace)
            if call:
                given = provided.for_call(watcher.called_names())
                if callable(namespace.get("start")):  # The call may be to a function of this name.
                    given.pop("start", None)
                evaluate(call_code, namespace | given, watcher)
    except BaseException as error:
        errors.append(error)
        ending = ending_of(error, recorder, call, environment.modules)
    # The program may have closed its output, or put a buffer in front of it.
    for stream in (environment.stdout, sys.stdout):
        with suppress(Exception, Halt):
            stream.flush()
    if ending["kind"] == "finished" and not call and (functions := uncalled(source, watcher.called_names())):
        recorder.note({"kind": "uncalled", "functions": functions})
    return ending


def evaluate(code, names, watcher):
    with suppress(Exception):
        sys.stdout.flush()
    watcher.begin_call()
    try:
        value = settled(eval(code, names))
    except BaseException:
        watcher.end_call("raise", None)
        raise
    watcher.end_call("return", value)


def settled(value):
    """Runs a coroutine or an iterator to its end. Gives what it returns, or else the list of what it yields."""
    if type(value) is CoroutineType:
        return asyncio.run(value)
    if type(value) is not GeneratorType:
        return list(value) if isinstance(value, Iterator) else value
    items = []
    try:
        while True:
            items.append(value.send(None))
    except StopIteration as stop:
        return stop.value if stop.value is not None else items


def ending_of(error, recorder, call, modules, main=FILE):
    if isinstance(error, SystemExit):
        if isinstance(error.code, str):
            with suppress(Exception, Halt):
                print(error.code[:MAX_MESSAGE_LENGTH])
        return {"kind": "finished"}
    line, file, entry = None, None, error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        # The call that passed the recursion limit has not begun, so the error belongs to its caller.
        has_begun = entry.tb_lasti >= 0 and opname[code.co_code[entry.tb_lasti]] != "RESUME"
        is_refused = type(error) is RecursionError and not has_begun
        name = modules.name_of(code.co_filename)
        if (name or code.co_filename == main) and entry.tb_lineno and not is_refused:
            line, file = entry.tb_lineno, name
        entry = entry.tb_next
    if isinstance(error, SyntaxError) and (name := modules.name_of(error.filename)):
        return syntax_ending(error) | {"file": name}
    place = {"line": line} | ({"file": file} if file else {}) if line else recorder.place()
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"kind": "missing-module", "message": error.name.partition(".")[0], **place}
    if isinstance(error, MemoryError):
        return {"kind": "out-of-memory", **place}
    kind = {RecursionError: "too-deep", EOFError: "needs-input"}.get(type(error), "exception")
    try:
        words = str(error)[:MAX_MESSAGE_LENGTH]
    except (Exception, Halt):
        words = ""
    ending = {"kind": kind, "message": type(error).__name__ + (f": {words}" if words else ""), **place}
    return in_call(ending, call) if call and not line else ending


def uncalled(source, called):
    """The functions and methods that the program defines, if it called none and has no loop of its own."""
    if "def " not in source or any(name.isidentifier() and name[:2] != "__" for name in called):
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
