"""A program's arguments, files, input, output and modules. The memory snapshot undoes these changes after the run."""

import builtins
import io
import os
import re
import sys
import time

from .graphics_stubs import SKIPPED, MissingLibrary, stub
from .identities import number_objects
from .modules import Modules
from .terminal import Input, Output
from .versions import is_in_try
from .window import Window

FOLDER = "/tmp/run"
MAZE_FILE = "maze.txt"
# The modules that open a file because the program asked them to.
FILE_OPENERS = {"pathlib", "codecs", "fileinput", "argparse"}
LIBRARY_FILE = re.compile(r"/(site|dist)-packages/")
# Importing one of these defines names, so the program cannot go on without it.
NEEDED_AT_ONCE = {"pgzrun"}
# Frames beyond the program's own recursion limit, for the code that starts the program and for the tracer.
SPARE_FRAMES = 150


def nothing(*_, **__):
    return 0


def wants_file_argument(source):
    takes_one = re.search(r"argv\[(1|-1|1:)\]|=\s*(sys\.)?argv\b(?!\[)|\((sys\.)?argv\)", source)
    is_number = re.search(r"(int|float)\((sys\.)?argv\[1\]", source)
    return takes_one and not is_number and "argparse" not in source and re.search(r"open\(|read_text\(", source)


class Environment:
    def __init__(self, task, module, recorder, tracer):
        self.task, self.module, self.recorder, self.tracer = task, module, recorder, tracer
        self.window = Window(task, recorder)
        self.files = {}  # the real path for each name
        self.given = {os.path.normpath(f"{FOLDER}/{name}"): text for name, text in task.get("files", {}).items()}
        self.modules = Modules(self.given, FOLDER, tracer.compile_module)
        self.slept = 0
        self.written = set()
        self.imported = set()
        self.real_list_folder = os.listdir
        self.real_open, self.real_import, self.real_set_limit = open, __import__, sys.setrecursionlimit

    def install(self):
        task, recorder = self.task, self.recorder
        os.makedirs(FOLDER, exist_ok=True)
        os.chdir(FOLDER)
        sys.modules[self.module.__name__] = self.module
        self.modules.install()
        self.set_recursion_limit(1000)

        stdin = Input(task, self.supply_maze, recorder)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(stdin), "utf-8")
        is_traced = "workLimit" not in task
        on_write = stdin.print if stdin.asks else recorder.write
        sys.stdout = sys.stderr = io.TextIOWrapper(Output(on_write), "utf-8", "replace", write_through=is_traced)
        if stdin.asks:
            builtins.input = stdin.input
        if not is_traced:  # Neither standard error nor a prompt is part of the answer.
            sys.stderr = io.TextIOWrapper(Output(recorder.count_output), "utf-8", "replace")
            builtins.input = lambda _="", read=input: read()
        self.stdout = sys.stdout  # Closing this stream would lose what the program prints.
        gets_maze = not task.get("omitsMazeArgument") and wants_file_argument(task["source"])
        sys.argv = ["program.py", *(task["args"] or [MAZE_FILE] * bool(gets_maze))]
        sys.setrecursionlimit = self.set_recursion_limit
        sys.getrecursionlimit = lambda: self.tracer.recursion_limit
        builtins.open = io.open = self.open
        builtins.__import__ = self.import_module
        builtins.exit = builtins.quit = sys.exit
        os._exit = sys.exit
        os.path.exists = os.path.isfile = lambda path: True
        os.listdir = self.list_folder
        os.system = time.sleep = nothing
        os.get_terminal_size = lambda *_: os.terminal_size((80, 24))
        if "seed" not in task:
            self.install_clock()
        number_objects(vars(self.module), self.is_programs)

    def is_programs(self, namespace):
        return namespace is vars(self.module) or self.modules.owns(namespace)

    def install_clock(self):
        """Makes every clock follow the time of day, which isolation.ts moves on by a fixed step at each read."""
        time_of_day, began = time.time_ns, time.time_ns()
        for name in ("time", "monotonic", "perf_counter", "process_time"):

            def nanoseconds(zero=0 if name == "time" else began):
                return time_of_day() - zero + self.slept

            setattr(time, f"{name}_ns", nanoseconds)
            setattr(time, name, lambda read=nanoseconds: read() / 1e9)
        time.sleep = self.sleep

    def sleep(self, seconds):
        self.slept += int(seconds * 1e9)

    def supply_maze(self, source):
        if "mazeText" not in self.task:
            self.recorder.halt("needs-squares")
        self.recorder.note({"kind": "read", **source})
        return self.task["mazeText"]

    def set_recursion_limit(self, limit):
        if limit < 1:
            raise ValueError("recursion limit must be greater or equal than 1")
        self.real_set_limit(min(limit + SPARE_FRAMES, 2**31 - 1))
        self.tracer.recursion_limit = limit

    def open(self, file, mode="r", *more, **options):
        if type(file) is int:
            stream = sys.stdout if file else sys.stdin
            return stream.buffer if "b" in mode else stream
        name = os.path.abspath(os.fsdecode(file))
        if name == "/dev/stdin":
            return self.open(0, mode)
        path = self.files.setdefault(name, f"{FOLDER}/{len(self.files)}")
        if "r" not in mode:
            self.written.add(name)
        elif name not in self.written:
            if name not in self.given:
                caller = sys._getframe(1).f_globals
                package = str(caller.get("__name__")).partition(".")[0]
                is_library = package in sys.stdlib_module_names - FILE_OPENERS and not self.is_programs(caller)
                if is_library or LIBRARY_FILE.search(name):
                    return self.real_open(file, mode, *more, **options)
                self.supply_maze({"from": "file", "name": os.fsdecode(file)})
            with self.real_open(path, "wb") as copy:
                copy.write(self.given.get(name, self.task.get("mazeText")).encode(errors="replace"))
            if "+" in mode:
                self.written.add(name)
        return self.real_open(path, mode, *more, **options)

    def list_folder(self, path="."):
        """The task's files are not on the disk, and the copies that are there have other names."""
        folder = os.path.abspath(path) + "/"
        if not folder.startswith(f"{FOLDER}/"):
            return self.real_list_folder(path)
        inside = [name.removeprefix(folder) for name in (*self.given, *self.written) if name.startswith(folder)]
        return sorted({name.partition("/")[0] for name in inside})

    def import_module(self, name, globals=None, locals=None, fromlist=(), level=0):
        if not self.is_programs(globals):
            return self.real_import(name, globals, locals, fromlist, level)
        package = name.partition(".")[0]
        if package in SKIPPED and not level and not self.modules.find_spec(package):
            self.recorder.note({"kind": "skipped", "module": package})
            return stub(name if fromlist else package, self.window)
        try:
            module = self.real_import(name, globals, locals, fromlist, level)
        except ModuleNotFoundError as error:
            # A program that tries the import may have another way. Any other goes on until it needs the module.
            if error.name != package or package in NEEDED_AT_ONCE or is_in_try(sys._getframe(1)):
                raise
            return stub(name if fromlist else package, MissingLibrary(package, self.recorder))
        if module not in self.imported:
            self.imported.add(module)
            self.adapt(module)
        return module

    def adapt(self, module):
        match module.__name__:
            case "subprocess":  # Programs use subprocess to clear the screen.
                module.call = module.run = nothing
            case "threading":  # There are no threads here. Programs start one to get a deeper stack.
                module.stack_size = nothing
                module.Thread.start = lambda thread: thread.run()
                module.Thread.join = nothing
            case "argparse" if not self.task["args"]:
                self.supply_file_arguments(module.ArgumentParser)

    def supply_file_arguments(self, parser_class):
        parse = parser_class.parse_known_args

        def parse_with_files(parser, args=None, namespace=None):
            needed = [each for each in parser._actions if each.required and each.type not in (int, float)]
            files = [word for each in needed if not each.choices for word in (*each.option_strings[:1], MAZE_FILE)]
            return parse(parser, args or files, namespace)

        parser_class.parse_known_args = parse_with_files
