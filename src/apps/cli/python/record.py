"""Runs a program as `python3 FILE` would, with its real files, input and output, and writes a record of the run.

Each line of the record's file is a Batch (judge/program/record.ts), or `source` and a [name, text] that was imported.
"""

import builtins
import io
import json
import os
import sys
import sysconfig
import threading
from contextlib import suppress
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import decode_source
from math import inf
from pathlib import Path
from types import ModuleType

from .arrays import ArrayLog
from .environment import SPARE_FRAMES
from .recorder import Recorder
from .run import ending_of, syntax_ending, uncalled
from .tracer import EVENTS, TOOL, Tracer
from .values import OPENED_MODULES, ValueSnapshot
from .versions import monitoring

OUR_FOLDER = os.path.dirname(os.path.dirname(__file__))
LIBRARY_FOLDERS = {"site-packages", "dist-packages"}
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))
CALLBACK_EVENTS = "PY_START PY_RESUME PY_THROW LINE JUMP PY_RETURN PY_YIELD PY_UNWIND".split()
# The tracer has one stack, so a thread should keep running until it waits.
SECONDS_PER_THREAD = 1
STOPPED_CODE = 124


class RealRecorder(Recorder):
    """A limit ends the record, and the program goes on without it."""

    def __init__(self, limits, send, on_limit):
        super().__init__(limits, send)
        self.on_limit = on_limit

    def halt(self, kind):
        self.end({"kind": kind, **self.place()})
        self.on_limit()

    def flush(self, grids, **more):
        if "ending" in more or not self.has_ended:
            super().flush(grids, **more)

    def write(self, text):
        if not self.has_ended:
            super().write(text)


class Copier(io.BufferedIOBase):
    """The buffer of a standard stream, which also gives the record what is written."""

    def __init__(self, stream, recorder):
        self.stream, self.recorder, self.name = stream, recorder, stream.name
        self.fileno, self.isatty = stream.fileno, stream.isatty

    def writable(self):
        return True

    def write(self, data):
        count = self.stream.buffer.write(data)
        self.recorder.write(bytes(data).decode(self.stream.encoding, "replace").replace("\r\n", "\n"))
        return count

    def flush(self):
        if not self.stream.closed:
            self.stream.flush()


def copied(stream, recorder):
    options = {"line_buffering": stream.line_buffering, "write_through": True}
    return io.TextIOWrapper(Copier(stream, recorder), stream.encoding, stream.errors, **options)


class OwnModules:
    """A finder for `sys.meta_path`. It has the files under `root` traced, unless they belong to a library."""

    def __init__(self, root, tracer, send):
        self.root, self.tracer, self.send = Path(root), tracer, send
        self.names = {}

    def name_of(self, path):
        return self.names.get(path)

    def find_spec(self, name, path=None, _target=None):
        spec = PathFinder.find_spec(name, path)
        if not spec or type(spec.loader) is not SourceFileLoader or self.tracer.recorder.has_ended:
            return spec
        file = Path(os.path.abspath(spec.origin))
        if not file.is_relative_to(self.root) or file.is_relative_to(STANDARD_LIBRARY):
            return spec
        if not LIBRARY_FOLDERS.intersection(file.relative_to(self.root).parts):
            self.names[spec.origin] = file.relative_to(self.root).as_posix()
            spec.loader.get_code = lambda _: self.compile(name, spec.origin)
        return spec

    def compile(self, module, path):
        source = decode_source(Path(path).read_bytes())
        self.send("source " + json.dumps([self.names[path], source]))
        OPENED_MODULES.add(module)
        return self.tracer.compile_module(source, path, self.names[path])


def hide_our_frames(error, is_programs, seen):
    """Leaves the traceback as it would be without the tracer, and those of the errors that led to this one."""
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    kept, entry, is_ours = [], error.__traceback__, False
    while entry:
        path = entry.tb_frame.f_code.co_filename
        is_ours = path.startswith(OUR_FOLDER) or (is_ours and not is_programs(path))
        if not is_ours and not path.startswith("<frozen importlib"):
            kept.append(entry)
        entry = entry.tb_next
    for entry, following in zip(kept, [*kept[1:], None]):
        entry.tb_next = following
    error.__traceback__ = kept[0] if kept else None
    for earlier in (error.__cause__, error.__context__):
        hide_our_frames(earlier, is_programs, seen)


class Run:
    def __init__(self, job):
        self.job, self.path = job, job["main"]
        self.file = open(job["record"], "w", encoding="utf-8", errors="replace", newline="\n")
        self.recorder = RealRecorder(job["limits"] | {"seconds": inf}, self.send, self.on_limit)
        # The top level returns only in `finish`, after the program's threads.
        self.tracer = Tracer(self.recorder, lambda: True, True, False, ArrayLog(self.recorder))
        self.modules = OwnModules(job["root"], self.tracer, self.send)
        self.real_exit, self.real_input, self.real_set_limit = os._exit, input, sys.setrecursionlimit
        ValueSnapshot.length = job["limits"]["valueLength"]

    def send(self, line):
        self.file.write(line + "\n")
        self.file.flush()

    def install(self, startup_modules):
        folder = os.path.dirname(os.path.realpath(self.path))
        sys.argv = self.job["argv"]
        sys.path.insert(0, folder)
        # A file such as queue.py takes the place of the module that only the tracer has imported.
        for name in sys.modules.keys() - startup_modules:
            if os.path.isfile(os.path.join(folder, name + ".py")):
                del sys.modules[name]
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self.modules)
        sys.stdout, sys.stderr = copied(sys.stdout, self.recorder), copied(sys.stderr, self.recorder)
        if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            builtins.input = self.input
        self.set_recursion_limit(sys.getrecursionlimit())
        sys.setrecursionlimit = self.set_recursion_limit
        sys.getrecursionlimit = lambda: self.tracer.recursion_limit
        sys.setswitchinterval(SECONDS_PER_THREAD)
        os._exit = self.exit
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self.stop_tracing)

    def input(self, prompt=""):
        """On a terminal, neither the prompt nor the answer passes through `sys.stdout`."""
        self.recorder.write(str(prompt))
        answer = self.real_input(prompt)
        self.recorder.write(answer + "\n")
        return answer

    def set_recursion_limit(self, limit):
        self.real_set_limit(min(limit + SPARE_FRAMES, 2**31 - 1) if limit > 0 else limit)
        self.tracer.recursion_limit = limit

    def exit(self, code):
        self.recorder.end({"kind": "finished"})
        self.real_exit(code)

    def stop_tracing(self):
        self.recorder.has_ended = True
        self.tracer.access_log.install(False)
        for name in CALLBACK_EVENTS:
            monitoring.register_callback(TOOL, getattr(EVENTS, name), None)
        sys.settrace(None)

    def on_limit(self):
        self.stop_tracing()
        seconds = self.job.get("secondsAfterLimit")
        rest = "Press Ctrl+C to stop it." if seconds is None else f"It is stopped if it needs more than {seconds} s."
        print(f"The record is full. The program goes on without being recorded. {rest}", file=sys.__stderr__)
        if seconds:
            timer = threading.Timer(seconds, self.stop_program)
            timer.daemon = True
            timer.start()

    def stop_program(self):
        with suppress(Exception):
            sys.__stdout__.flush()
        self.real_exit(STOPPED_CODE)

    def execute(self):
        """Gives the error that ended the program, if any."""
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(__file__=self.path, __builtins__=builtins, __cached__=None)
        try:
            source = decode_source(Path(self.path).read_bytes())
            self.send("source " + json.dumps([self.job["name"], source]))
            code = self.tracer.compile_module(source, self.path, None, True)
        except (SyntaxError, ValueError) as error:
            self.recorder.end(syntax_ending(error))
            return error
        try:
            with self.tracer.watching():
                exec(code, vars(module))
                self.finish(source)
        except KeyboardInterrupt as error:
            self.recorder.end({"kind": "stopped", **self.recorder.place()})
            return error
        except SystemExit as error:
            if isinstance(error.code, str):
                self.recorder.write(error.code + "\n")
            self.recorder.end({"kind": "finished"})
            return error
        except BaseException as error:
            self.recorder.end(ending_of(error, self.recorder, "", self.modules, self.path))
            return error
        finally:
            self.stop_tracing()

    def finish(self, source):
        while others := [each for each in threading.enumerate()[1:] if not each.daemon and is_programs_thread(each)]:
            others[0].join()
        self.tracer.holds_top = False
        self.tracer.end_call("return", None)
        if functions := uncalled(source, self.tracer.called_names()):
            self.recorder.note({"kind": "uncalled", "functions": functions})
        self.recorder.end({"kind": "finished"})


def is_programs_thread(thread):
    """The workers of a pool end only when Python does."""
    target = getattr(thread, "_target", None) or type(thread)
    return getattr(target, "__module__", None) in OPENED_MODULES


def main(startup_modules, job_path):
    run = Run(json.loads(Path(job_path).read_bytes()))
    run.install(startup_modules)
    error = run.execute()
    if isinstance(error, SystemExit):
        raise error
    if error is not None:
        hide_our_frames(error, lambda path: path == run.path or run.modules.name_of(path), set())
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(130 if isinstance(error, KeyboardInterrupt) else 1)
