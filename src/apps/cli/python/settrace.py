"""As much of sys.monitoring as the tracer and the counter use, built on sys.settrace for Python 3.10 and 3.11."""

import sys
import threading
from dis import get_instructions, opmap
from types import SimpleNamespace

DEBUGGER_ID = 0
DISABLE = object()
NAMES = "PY_START PY_RESUME PY_THROW LINE JUMP PY_RETURN PY_YIELD PY_UNWIND".split()
PY_START, PY_RESUME, PY_THROW, LINE, JUMP, PY_RETURN, PY_YIELD, PY_UNWIND = BITS = [1 << n for n in range(len(NAMES))]
events = SimpleNamespace(**dict(zip(NAMES, BITS)))
# Since Python 3.12 these are part of the function that holds them, and they are reported as that here.
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>"}
# For `isinstance`, each of these tuples counts as one call towards the recursion limit.
NESTED = (((((((),),),),),),)

callbacks = {}
watched = {}  # by the identity of the code, which is kept alive here
self_jumps = {}  # likewise, from the first call on


def use_tool_id(_tool, _name):
    sys.settrace(on_call)
    threading.settrace(on_call)


def free_tool_id(_tool):
    callbacks.clear()
    sys.settrace(None)
    threading.settrace(None)


def register_callback(_tool, event, callback):
    callbacks[event] = callback


def set_local_events(_tool, code, _events):
    """Watched code reports every event that has a callback."""
    watched[id(code)] = code


def set_events(_tool, _events):
    """Other code reports nothing."""


def outside_comprehensions(frame):
    while frame and frame.f_code.co_name in COMPREHENSIONS:
        frame = frame.f_back
    return frame


def _getframe(depth=0):
    """sys._getframe for a callback, which has a frame of this module between itself and the program."""
    return outside_comprehensions(sys._getframe(depth + 2))


class Restart:
    """Python stops tracing when a trace function raises, and then drops the frame's `f_trace`, which is this object."""

    def __init__(self, frame, trace):
        self.frame, self.trace = frame, trace

    def __del__(self):
        if callbacks:
            sys.settrace(on_call)
            self.frame.f_trace = self.trace


def is_starting(frame):
    offset = frame.f_lasti
    return offset < 0 or frame.f_code.co_code[offset : offset + 2] == bytes([opmap.get("RESUME", 0), 0])


def self_jumps_in(code):
    """The offsets of the jumps to themselves, as in `while True: pass`. Python gives no line event for those."""
    if id(code) not in self_jumps:
        jumps = (each for each in get_instructions(code) if "JUMP" in each.opname)
        self_jumps[id(code)] = {each.offset for each in jumps if each.argval == each.offset}
    return self_jumps[id(code)]


def way_out(frame, is_raising):
    """sys.settrace has one event for a return, a yield and an exception."""
    opcode, *following = frame.f_code.co_code[frame.f_lasti : frame.f_lasti + 4 : 2]
    if opcode == opmap["RETURN_VALUE"]:
        return PY_RETURN
    is_yield = opcode == opmap["YIELD_VALUE"] or following == [opmap.get("YIELD_FROM")]
    return PY_YIELD if is_yield and not is_raising else PY_UNWIND


def on_call(frame, _event, _argument):
    trace = None
    try:
        # The stack must overflow here, where tracing can be restarted, and not when Python calls this function.
        isinstance(None, NESTED)
        if id(frame.f_code) not in watched:
            return None
        code = outside_comprehensions(frame).f_code
        if id(code) not in watched:
            return None
        frame.f_trace_opcodes = bool(self_jumps_in(frame.f_code))
        trace = FrameTrace(code, frame).on_event
        if code is frame.f_code and (callback := callbacks.get(PY_START if is_starting(frame) else PY_RESUME)):
            callback(code, frame.f_lasti)
    except BaseException:
        frame.f_trace = Restart(frame, trace)
        raise
    return trace


class FrameTrace:
    __slots__ = ("code", "offset", "line", "is_raising")

    def __init__(self, code, frame):
        self.code, self.offset, self.line, self.is_raising = code, frame.f_lasti, None, False

    def on_event(self, frame, event, argument):
        try:
            if event == "line" or (event == "opcode" and frame.f_lasti in self_jumps[id(frame.f_code)]):
                self.is_raising = False
                # A jump back always gives a line event, so a tool that follows lines needs no event for it.
                if callback := callbacks.get(LINE):
                    callback(self.code, frame.f_lineno)
                elif callback := callbacks.get(JUMP):
                    is_back = frame.f_lasti <= self.offset or frame.f_lineno == self.line
                    self.offset, self.line = frame.f_lasti, frame.f_lineno
                    if is_back:
                        callback(self.code, self.offset, self.offset)
            elif event == "exception":
                self.is_raising = argument[0] is not StopIteration
            elif event == "return" and self.code is frame.f_code:
                if callback := callbacks.get(way_out(frame, self.is_raising)):
                    callback(self.code, frame.f_lasti, argument)
        except BaseException:
            frame.f_trace = Restart(frame, self.on_event)
            raise
