"""Turns the calls, lines and returns of a program into Moments.

The events are those of sys.settrace, but they come from sys.monitoring, which stays on after a callback has raised.
So a program that catches a RecursionError is still traced, and a bare `except` cannot outlast a limit.
"""

from contextlib import contextmanager
from dis import opmap
from inspect import CO_OPTIMIZED
from sys import version_info
from types import CodeType

from .grids_and_paths import paths_in
from .recorder import Halt
from .rewrite import compile_traced
from .values import LEFT_OUT, NumbersSnapshot, ValueSnapshot, quote, short_text
from .versions import _getframe, monitoring

TOOL = monitoring.DEBUGGER_ID
EVENTS = monitoring.events
MAX_CALLS_WITH_PATHS = 4
MAX_CACHED = 4096
PROBE_EVERY = 16
USES_GLOBAL = {opmap[f"{verb}_GLOBAL"] for verb in ("LOAD", "STORE", "DELETE")}
SETS_VARIABLE = {opcode for name, opcode in opmap.items() if "STORE" in name or "DELETE" in name or "CLEAR" in name}
LOCAL_EVENTS = EVENTS.PY_START | EVENTS.PY_RESUME | EVENTS.LINE | EVENTS.JUMP | EVENTS.PY_RETURN | EVENTS.PY_YIELD


def codes_in(code):
    yield code
    for constant in code.co_consts:
        if type(constant) is CodeType:
            yield from codes_in(constant)


class Function:
    """What is known of a function before it runs."""

    def __init__(self, code, is_top, file, changing_lines):
        self.code, self.is_top, self.changing_lines = code, is_top, changing_lines
        self.file = f',"file":{quote(file)}' if file else ""
        self.name = "" if is_top else code.co_name
        self.calls = self.outermost_calls = 0
        self.free = code.co_freevars
        self.lines = self.globals = self.quiet_lines = None

    def read_code(self):
        """This waits for the first call, because most functions of a large module never run."""
        code = self.code
        # Each instruction has an opcode and an argument, of a byte each.
        self.lines = [line for start, end, line in code.co_lines() for _ in range(start, end, 2)]
        self.globals, argument = {}, 0
        setting_lines = set()
        for opcode, byte, line in zip(code.co_code[::2], code.co_code[1::2], self.lines):
            if opcode in SETS_VARIABLE:
                setting_lines.add(line)
            argument |= byte
            if opcode in USES_GLOBAL and not self.is_top:
                name = code.co_names[argument >> (opcode == opmap["LOAD_GLOBAL"] and version_info >= (3, 11))]
                if name[0] != "<":
                    self.globals[name] = None
            argument = argument << 8 if opcode == opmap["EXTENDED_ARG"] else 0
        # After such a line, a test for example, the variables need not be looked at. An instruction may have no line.
        self.quiet_lines = set() if None in setting_lines else set(self.lines) - setting_lines - {None}


class Call:
    """A running function, and its variables as they were last reported."""

    __slots__ = ("frame", "function", "own", "outer", "line", "version")

    def __init__(self, frame, function):
        self.frame, self.function = frame, function
        self.own, self.outer = {}, {}
        self.line = self.version = None


class Tracer:
    def __init__(self, recorder, has_stack_room, has_call, skips_examples, access_log):
        self.recorder, self.has_stack_room = recorder, has_stack_room
        self.functions = {}  # by the identity of the code
        self.access_log = access_log
        self.stack = []
        self.snapshots = {}  # by the identity of the value
        self.version = 0  # rises whenever a collection or an object may have changed
        self.recursion_limit = 1000
        # The task's call is recorded as if the top level made it, so the top level returns only after the call.
        self.holds_top = has_call
        # Whether the record leaves out the top level's calls, grids and paths, so that it shows only the task's call.
        self.skips_examples = skips_examples
        self.skipped_calls = self.skipped_lines = 0
        monitoring.use_tool_id(TOOL, "maze-animator")

    def compile_module(self, source, path, file, is_main=False):
        """The body of a class and the top level of an imported file are not traced, because they define things."""
        code, changing_lines = compile_traced(source, path, is_main)
        top_level = () if is_main else code.co_consts
        for each in codes_in(code):
            is_function = each.co_flags & CO_OPTIMIZED and not (each.co_name == "<genexpr>" and each in top_level)
            if is_function or (is_main and each is code):
                self.functions[id(each)] = Function(each, each is code, file, changing_lines)
                monitoring.set_local_events(TOOL, each, LOCAL_EVENTS)
        return code

    def called_names(self):
        return {function.name for function in self.functions.values() if function.calls}

    def begin_call(self):
        self.holds_top = False
        self.access_log.install(True)

    def end_call(self, kind, _value):
        if self.stack:
            self.leave(self.stack[0].frame, kind, None)

    @contextmanager
    def watching(self):
        local = {
            EVENTS.PY_START: self.on_call,
            EVENTS.PY_RESUME: self.on_call,
            EVENTS.LINE: self.on_line,
            EVENTS.JUMP: self.on_jump,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_return,
        }
        everywhere = {EVENTS.PY_THROW: self.on_call, EVENTS.PY_UNWIND: self.on_raise}
        self.access_log.install(not self.skips_examples)
        for event, callback in (local | everywhere).items():
            monitoring.register_callback(TOOL, event, callback)
        monitoring.set_events(TOOL, sum(everywhere))
        try:
            yield
        finally:
            monitoring.free_tool_id(TOOL)

    def on_call(self, code, *_):
        function = self.functions.get(id(code))
        if function is None:
            return
        if function.lines is None:
            function.read_code()
        if self.recorder.has_ended:
            return
        frame = _getframe(1)
        depth = len(self.stack)
        if self.skips_examples and self.holds_top and not function.is_top:
            self.skipped_calls += 1
            if not self.skipped_calls % PROBE_EVERY and not self.has_stack_room():
                raise RecursionError("maximum recursion depth exceeded")
            return
        if depth >= self.recursion_limit or (depth % PROBE_EVERY == PROBE_EVERY - 1 and not self.has_stack_room()):
            raise RecursionError("maximum recursion depth exceeded")
        call = Call(frame, function)
        self.stack.append(call)
        self.version += 1
        function.calls += 1
        if function.calls == 1:
            self.recorder.grids.recopy_uniform(self.recorder.count)
        rest = f',"name":{quote(function.name)}{self.changes(call)}'
        self.recorder.add("call", frame.f_lineno or 1, function.file, rest)

    def on_line(self, code, line):
        if self.recorder.has_ended:
            raise Halt
        call = self.stack[-1] if self.stack else None
        if call is None or call.frame.f_code is not code:
            self.skipped_lines += 1
            if self.skipped_lines > self.recorder.limits["moments"]:
                self.recorder.line, self.recorder.file = line or 1, self.functions[id(code)].file
                self.recorder.halt("too-long")
            return
        function = call.function
        if call.line in function.changing_lines:
            self.version += 1
        changes = self.changes(call)
        call.line = line
        self.recorder.add("line", line or 1, function.file, changes)

    def on_jump(self, code, source, target):
        """A loop on one line runs that line again."""
        lines = self.functions[id(code)].lines
        line = lines[target // 2]
        if target > source or line is None or line != lines[source // 2]:
            return monitoring.DISABLE
        self.on_line(code, line)

    def on_return(self, _code, _offset, value):
        self.leave(_getframe(1), "return", value)

    def on_raise(self, *_):
        self.leave(_getframe(1), "raise", None)

    def leave(self, frame, kind, value):
        if not self.stack or self.stack[-1].frame is not frame or self.recorder.has_ended:
            return
        if self.holds_top and len(self.stack) == 1 and kind == "return":
            return
        call = self.stack.pop()
        if call.line in call.function.changing_lines:
            self.version += 1
        rest = self.changes(call)
        if kind == "return" and not call.function.is_top:
            rest += ',"value":' + self.snapshot_of(value, None).json
        # A function that `main` calls counts as outermost too.
        if len(self.stack) < 2 or (len(self.stack) == 2 and self.stack[1].function.name == "main"):
            call.function.outermost_calls += 1
            if call.function.outermost_calls <= MAX_CALLS_WITH_PATHS and not (self.skips_examples and call.function.is_top):
                self.find_paths(call, value)
        self.recorder.add(kind, frame.f_lineno or call.line or 1, call.function.file, rest)

    def find_paths(self, call, returned):
        found = [(True, path) for path in paths_in(call.function.name, returned)]
        for name, snapshot in (call.outer | call.own).items():
            if id(snapshot.value) not in self.recorder.grids.tables:
                found += [(False, path) for path in paths_in(name, snapshot.value)]
        for is_returned, (name, places) in found:
            path = {"name": name, "moment": self.recorder.count, "isReturned": is_returned, "places": places}
            self.recorder.paths.append(path)

    def changes(self, call):
        function = call.function
        if call.version == self.version and call.line in function.quiet_lines:
            return ""
        call.version, namespace = self.version, call.frame.f_globals
        own = call.frame.f_locals
        if function.is_top:
            # Within a comprehension, the top level's f_locals has only the comprehension's variables.
            own = namespace if own is namespace else namespace | dict(own)
            own = {name: value for name, value in own.items() if name[:2] != "__"}
        else:
            own = own.copy()
        outer = {name: namespace[name] for name in function.globals if name in namespace}
        for name in function.free:
            if name in own:
                outer[name] = own.pop(name)
        changes = self.compare(own, call.own)
        outer_changes = (outer or call.outer) and self.compare(outer, call.outer)
        text = ',"changes":{' + ",".join(changes) + "}" if changes else ""
        return text + ',"outer":{' + ",".join(outer_changes) + "}" if outer_changes else text

    def compare(self, variables, reported):
        """Brings `reported` up to date, and lists what differed, as JSON."""
        changes, version, kept = [], self.version, 0
        for name, value in variables.items():
            old = reported.get(name)
            if old is not None and old.value is value and (not old.can_change or old.checked_at == version):
                kept += 1
            elif not issubclass(type(value), LEFT_OUT) and name[0] != ".":
                kept += 1
                new = reported[name] = self.snapshot_of(value, name)
                if old is None or new.json != old.json:
                    changes.append(f"{quote(name)}:{new.json}")
        if kept < len(reported):
            for name in [n for n in reported if n not in variables or issubclass(type(variables[n]), LEFT_OUT)]:
                del reported[name]
                changes.append(f"{quote(name)}:null")
        return changes

    def snapshot_of(self, value, name):
        snapshot = self.snapshots.get(id(value))
        if snapshot is None or (
            snapshot.can_change and snapshot.checked_at != self.version and not snapshot.is_current()
        ):
            text = short_text(value)
            snapshot = NumbersSnapshot(value, text) if text else ValueSnapshot(value)
            if len(self.snapshots) > MAX_CACHED:
                self.snapshots.clear()
            # Keeping a reference to a file or a generator would delay its closing.
            if not snapshot.has_finalizer:
                self.snapshots[id(value)] = snapshot
        if snapshot.tables and name and not (self.skips_examples and len(self.stack) <= 1):
            for access, table in snapshot.tables:
                self.recorder.grids.inspect(name + access, table, self.recorder.count)
            snapshot.tables = None
        snapshot.checked_at = self.version
        return snapshot
