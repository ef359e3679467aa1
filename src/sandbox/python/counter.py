"""Counts the work of a program that is not traced, and gathers its Outcome (judge/program/outcome.ts)."""

import ast
import json
from collections import deque
from contextlib import contextmanager
from sys import exc_info

from .data import data_of
from .recorder import TERMINAL_CODES, Halt, Reporter
from .tracer import EVENTS, PROBE_EVERY, TOOL, codes_in
from .values import LEFT_OUT, ValueSnapshot, attributes_of
from .versions import _getframe, monitoring

CHARACTERS_PER_WORK = 32
ITEMS_PER_WORK = 64
WORK_OF_OVERFLOW = 50_000
SAMPLE_EVERY = 251  # A prime, so that the samples do not all fall on one line of a loop.
MIN_LONG = 256
# No browser's stack is full at fewer frames than this.
SAFE_DEPTH = 40
# A function's first values are copied at once, as the program may change them. Its later ones are copied at the end.
MAX_COPIES = 4
MAX_RETURNED = 16
SCANNING_CALLS = {"list", "tuple", "set", "frozenset", "dict", "sorted", "min", "max", "sum", "copy", "deepcopy"}
SCANNING_CALLS |= {"heapify", "index", "count", "remove", "sort", "reverse", "union", "join"}


def scanned_names(source):
    """The variables and fields that the source searches with `in`, and those that it copies or reads whole."""
    searched, copied = [], []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare(ops=[ast.In() | ast.NotIn()]):
                searched += node.comparators
            case ast.BinOp(op=ast.Add() | ast.BitOr()):
                copied += node.left, node.right
            case ast.Subscript(slice=ast.Slice()) | ast.Starred():
                copied.append(node.value)
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in SCANNING_CALLS:
                copied.append(getattr(node.func, "value", None))
                copied += node.args if name not in ("index", "count", "remove") else []
    return [{getattr(node, "id", None) or getattr(node, "attr", None) for node in each} for each in (searched, copied)]


def variables_of(frame):
    """The variables that a frame's code uses, and the fields of those that it uses."""
    used, namespace = frame.f_code.co_names, frame.f_globals
    variables = [(name, namespace[name]) for name in used if name in namespace]
    if frame.f_locals is not namespace:
        variables += frame.f_locals.items()
    variables = [(name, value) for name, value in variables if not isinstance(value, LEFT_OUT)]
    return variables + [field for _, value in variables for field in attributes_of(value).items() if field[0] in used]


class Counter(Reporter):
    """Takes the place of both the Recorder and the Tracer."""

    def __init__(self, limits, send, limit, has_stack_room):
        super().__init__(limits, send)
        self.limit, self.has_stack_room = limit, has_stack_room
        self.count = 0
        self.next_check = min(SAMPLE_EVERY, limit + 1)
        self.called = set()
        self.call_count = 0
        self.returned = {}  # by name: the value, whether it is Data already, and how often the function returned
        self.result = {}
        self.scanned = self.ending = None
        self.recursion_limit = 1000

    def add_program(self, code, source, call_code):
        self.code, self.source = code, source
        self.tops = (code, call_code) if call_code else (code,)

    def compile_module(self, source, path, _name):
        code = compile(source, path, "exec", dont_inherit=True)
        self.count_in(code)
        return code

    def count_in(self, code):
        for each in codes_in(code):
            monitoring.set_local_events(TOOL, each, EVENTS.PY_START | EVENTS.JUMP | EVENTS.PY_RETURN)

    def called_names(self):
        # The body of a class runs like a function of the class's name.
        classes = {each.co_name for each in codes_in(self.code) if "__qualname__" in each.co_names}
        return self.called - classes

    @contextmanager
    def watching(self):
        monitoring.use_tool_id(TOOL, "maze-animator")
        monitoring.register_callback(TOOL, EVENTS.PY_START, self.on_call)
        monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        monitoring.register_callback(TOOL, EVENTS.PY_RETURN, self.on_return)
        for code in self.tops:
            self.count_in(code)
        yield  # Counting stays on, because reading a value may run the program's code.

    def on_call(self, code, _offset):
        self.called.add(code.co_name)
        self.count += 1
        if self.count >= self.next_check:
            self.check(_getframe(1))
        self.call_count += 1
        if not self.call_count % PROBE_EVERY:
            try:
                _getframe(SAFE_DEPTH)
            except ValueError:
                return
            if not self.has_stack_room():
                raise RecursionError("maximum recursion depth exceeded")

    def on_jump(self, _code, source, target):
        if target > source:
            return monitoring.DISABLE
        self.count += 1
        if self.count >= self.next_check:
            self.check(_getframe(1))

    def on_return(self, code, _offset, value):
        caller = _getframe(2).f_code
        name = code.co_name
        if caller.co_name != "main" and caller is not self.tops[0] and caller is not self.tops[-1]:
            return
        if name[0] != "<" and name[:2] != "__" and "__qualname__" not in code.co_names:
            _, _, count = self.returned.pop(name, (None, False, 0))
            is_copied = count < MAX_COPIES
            self.returned[name] = data_of(value, self.limits) if is_copied else value, is_copied, count + 1

    def check(self, frame):
        if exc_info()[0] is RecursionError:  # Going on after an overflow is very slow.
            self.count += WORK_OF_OVERFLOW
        elif not self.has_ended:
            self.count += SAMPLE_EVERY * (self.scanned_items(frame) // ITEMS_PER_WORK)
        if self.has_ended or self.count > self.limit:
            self.halt("too-long")
        self.next_check = min(self.count + SAMPLE_EVERY, self.limit + 1)

    def scanned_items(self, frame):
        """The length of the longest collection that the running function scans, which makes each round cost more."""
        longest = 0
        for name, value in variables_of(frame):
            kind = type(value)
            if kind in (list, tuple, deque, set, frozenset, dict, str) and len(value) >= MIN_LONG:
                searched, copied = self.scanned = self.scanned or scanned_names(self.source)
                if name in copied or (name in searched and kind not in (set, frozenset, dict)):
                    longest = max(longest, len(value) // (16 if kind is str else 1))
        return longest

    def program_frame(self):
        frame = _getframe()
        while frame and frame.f_code.co_filename != self.code.co_filename:
            frame = frame.f_back
        return frame

    @property
    def line(self):
        frame = self.program_frame()
        return (frame and frame.f_lineno) or 1

    @property
    def digest(self):
        """Lets a pretend window see whether a turn of the event loop has changed anything."""
        frame = self.program_frame()
        return frame and [ValueSnapshot(value).json for _, value in variables_of(frame)]

    @digest.setter
    def digest(self, _):
        pass

    def count_output(self, text):
        self.count += len(text) // CHARACTERS_PER_WORK

    def write(self, text):
        self.count_output(text)
        self.output = [("".join(self.output) + text)[-self.limits["testOutputLength"] :]]

    def begin_call(self):
        """What the top level printed and returned is not an answer to the call."""
        self.output.clear()
        self.returned.clear()

    def end_call(self, kind, value):
        if kind == "return" and not self.has_ended:
            self.result["value"] = data_of(value, self.limits)

    def end(self, ending):
        self.ending = self.ending or ending
        self.has_ended = True
        self.next_check = 0

    def send_outcome(self):
        returned = []
        for name, (value, is_copied, _) in list(self.returned.items())[-MAX_RETURNED:]:
            try:
                returned.append({"name": name, "value": value if is_copied else data_of(value, self.limits)})
            except Halt:
                pass
        output = TERMINAL_CODES.sub("", "".join(self.output))
        outcome = {"ending": self.ending, "output": output, "returned": returned, "notes": self.notes}
        self.send(json.dumps({**outcome, **self.result, "work": min(self.count, self.limit)}))
