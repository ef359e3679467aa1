"""Turns the calls, lines and returns of a program into Moments.

The events are those of sys.settrace, but they come from sys.monitoring, which stays on after a callback has raised.
So a program that catches a RecursionError is still traced, and a bare `except` cannot outlast a limit.
"""

import dis
from contextlib import contextmanager
from inspect import CO_OPTIMIZED
from sys import _getframe, monitoring
from types import CodeType

from .recorder import Halt
from .grids_and_paths import paths_in
from .values import LEFT_OUT, ValueSnapshot, quote

TOOL = monitoring.DEBUGGER_ID
EVENTS = monitoring.events
MAX_CALLS_WITH_PATHS = 4
MAX_CACHED = 4096
PROBE_EVERY = 16
# A line can change a collection or an object only if it has one of these instructions, or an operator such as +=.
CHANGING = ("CALL", "STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR", "DELETE")


def codes_in(code):
    yield code
    for constant in code.co_consts:
        if type(constant) is CodeType:
            yield from codes_in(constant)


class Function:
    """What is known of a function before it runs."""

    def __init__(self, code, is_top):
        self.is_top = is_top
        self.name = "" if is_top else code.co_name
        self.calls = self.outermost_calls = 0
        self.free = code.co_freevars
        self.globals = {}
        self.lines = {}  # by offset
        self.changing_lines = set()
        for step in dis.get_instructions(code):
            line = self.lines[step.offset] = step.positions.lineno
            if step.opname.endswith("_GLOBAL") and not is_top:
                self.globals[step.argval] = None
            if step.opname.startswith(CHANGING) or (step.opname == "BINARY_OP" and step.argrepr.endswith("=")):
                self.changing_lines.add(line)


class Call:
    """A running function, and its variables as they were last reported."""

    __slots__ = ("frame", "function", "own", "outer", "line")

    def __init__(self, frame, function):
        self.frame, self.function = frame, function
        self.own, self.outer = {}, {}
        self.line = None


class Tracer:
    def __init__(self, code, namespace, recorder, has_stack_room, has_call, skips_examples):
        self.recorder, self.namespace, self.has_stack_room = recorder, namespace, has_stack_room
        # The body of a class is not traced, because it only defines things.
        self.codes = [each for each in codes_in(code) if each is code or each.co_flags & CO_OPTIMIZED]
        self.functions = {id(each): Function(each, each is code) for each in self.codes}
        self.stack = []
        self.snapshots = {}  # by the identity of the value
        self.version = 0  # rises whenever a collection or an object may have changed
        self.recursion_limit = 1000
        # The task's call is recorded as if the top level made it, so the top level returns only after the call.
        self.holds_top = has_call
        # Whether the record leaves out the top level's calls, grids and paths, so that it shows only the task's call.
        self.skips_examples = skips_examples
        self.skipped_calls = self.skipped_lines = 0

    def add_module(self, _code):
        """The program's other files are not traced."""

    def called_names(self):
        return {function.name for function in self.functions.values() if function.calls}

    def begin_call(self):
        self.holds_top = False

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
        monitoring.use_tool_id(TOOL, "maze-animator")
        for event, callback in (local | everywhere).items():
            monitoring.register_callback(TOOL, event, callback)
        for code in self.codes:
            monitoring.set_local_events(TOOL, code, sum(local))
        monitoring.set_events(TOOL, sum(everywhere))
        try:
            yield
        finally:
            monitoring.free_tool_id(TOOL)

    def on_call(self, code, *_):
        function = self.functions.get(id(code))
        if function is None or self.recorder.has_ended:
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
        self.recorder.add("call", frame.f_lineno or 1, f',"name":{quote(function.name)}{self.changes(call)}')

    def on_line(self, code, line):
        if self.recorder.has_ended:
            raise Halt
        call = self.stack[-1] if self.stack else None
        if call is None or call.frame.f_code is not code:
            self.skipped_lines += 1
            if self.skipped_lines > self.recorder.limits["moments"]:
                self.recorder.line = line or 1
                self.recorder.halt("too-long")
            return
        if call.line in call.function.changing_lines:
            self.version += 1
        call.line = line
        self.recorder.add("line", line or 1, self.changes(call))

    def on_jump(self, code, source, target):
        """A loop on one line runs that line again."""
        lines = self.functions[id(code)].lines
        if target > source or lines[target] is None or lines[target] != lines[source]:
            return monitoring.DISABLE
        self.on_line(code, lines[target])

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
        self.recorder.add(kind, frame.f_lineno or call.line or 1, rest)

    def find_paths(self, call, returned):
        found = [(True, path) for path in paths_in(call.function.name, returned)]
        for name, snapshot in (call.outer | call.own).items():
            if id(snapshot.value) not in self.recorder.grids.tables:
                found += [(False, path) for path in paths_in(name, snapshot.value)]
        for is_returned, (name, places) in found:
            path = {"name": name, "moment": self.recorder.count, "isReturned": is_returned, "places": places}
            self.recorder.paths.append(path)

    def changes(self, call):
        function, namespace = call.function, self.namespace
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
        changes, outer_changes = self.compare(own, call.own), self.compare(outer, call.outer)
        text = ',"changes":{' + ",".join(changes) + "}" if changes else ""
        return text + ',"outer":{' + ",".join(outer_changes) + "}" if outer_changes else text

    def compare(self, variables, reported):
        """Brings `reported` up to date, and lists what differed, as JSON."""
        changes, version, kept = [], self.version, 0
        for name, value in variables.items():
            old = reported.get(name)
            if old is not None and old.value is value and (old.checked_at == version or not old.can_change):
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
            snapshot = ValueSnapshot(value)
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
