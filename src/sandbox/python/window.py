"""What the stand-ins of graphics_stubs.py do when they are called: a pretend window, its events and its turtles."""

import heapq
import math
import re
from itertools import count
from types import FunctionType, MethodType

from .graphics_stubs import Stub, stub

IDLE_TURNS = 5
MAX_TURNS = 20_000
MAIN_LOOPS = {"mainloop", "done", "exitonclick"}
BINDERS = re.compile(r"bind\w*|tag_bind|on(key\w*|\w*click)|mpl_connect")
# Nobody touches the window, so these calls give nothing.
UNTOUCHED = re.compile(r"get_pressed|get_mods|get_busy|collide\w+|check(Mouse|Key)|isClosed|ask(yesno|okcancel)")
TEXT_ONLY = {"termcolor.colored", "rich.text.Text"}
PRINTERS = {"cprint", "print", "write"}


def is_function(value):
    return isinstance(value, (FunctionType, MethodType)) or type(value).__name__ == "partial"


class Turtle:
    """Some programs keep their position only in a turtle."""

    def __init__(self):
        self.x = self.y = self.angle = 0

    def answer(self, method, arguments):
        numbers = arguments[0] if arguments and isinstance(arguments[0], (tuple, list)) else arguments
        match method, [each for each in numbers if isinstance(each, (int, float))]:
            case "goto" | "setpos" | "setposition" | "teleport", [x, y]:
                self.x, self.y = x, y
            case "setx", [x]:
                self.x = x
            case "sety", [y]:
                self.y = y
            case "forward" | "fd" | "backward" | "back" | "bk", [length]:
                length *= 1 if method[0] == "f" else -1
                self.x = round(self.x + length * math.cos(math.radians(self.angle)), 9)
                self.y = round(self.y + length * math.sin(math.radians(self.angle)), 9)
            case "left" | "lt" | "right" | "rt", [angle]:
                self.angle = (self.angle + (angle if method[0] == "l" else -angle)) % 360
            case "setheading" | "seth", [angle]:
                self.angle = angle % 360
            case "home", []:
                self.__init__()
        place = self.x, self.y
        return {"xcor": self.x, "ycor": self.y, "pos": place, "position": place, "heading": self.angle}.get(method)


class Window:
    """A pretend window. It closes, as a user would close it, once the program's event loop only repeats itself."""

    def __init__(self, task, recorder):
        self.recorder = recorder
        # A test takes the answer that a program gives before its window opens.
        self.is_traced = "workLimit" not in task
        self.source = "\n".join([task["source"], *task.get("files", {}).values()])
        self.presses = task.get("presses", [])[::-1]
        self.turns = self.idle_turns = self.count = self.now = 0
        self.last_turn = None
        self.timers, self.timer_ids = [], count(1)
        self.controls = {}  # what each button and key does, by its label
        self.turtles = {}  # by the identity of the stand-in, which is kept with it

    def note(self, note):
        if self.is_traced:
            self.recorder.note(note)

    def guess(self, name):
        """The program's course now depends on a value that a stand-in made up."""
        self.note({"kind": "guessed", "isImage": bool(re.search(r"Image\.open|imread", name))})

    def is_closed(self):
        recorder = self.recorder
        turn = recorder.digest, recorder.count - self.count
        self.idle_turns = self.idle_turns + 1 if turn == self.last_turn else 0
        self.last_turn, self.count, recorder.digest = turn, recorder.count, 0
        self.turns += 1
        return (recorder.count and self.idle_turns >= IDLE_TURNS) or self.turns > MAX_TURNS

    def answer(self, called, arguments, options):
        name = called._name
        package, method = name.partition(".")[0], name.rpartition(".")[2]
        if name.endswith(("event.get", "event.wait", "event.poll")):
            event = self.next_event()
            return [event] * (event.type._name != "NOEVENT") if method == "get" else event
        if package.lower() in ("turtle", "tkinter", "customtkinter"):
            self.add_callback(method, arguments, options)
            if method == "update" and not self.timers and self.is_closed():
                self.wait()
                self.recorder.halt("finished")
            if method in MAIN_LOOPS:
                self.wait()
        if package == "turtle":
            owner = called._owner if name.count(".") > 1 else None
            turtle = self.turtles.setdefault(id(owner), (owner, Turtle()))[1]
            if (value := turtle.answer(method, arguments)) is not None:
                return value
        if method in ("getMouse", "getKey", "getch", "getkey"):
            self.note({"kind": "controls", "labels": []})
        if name in TEXT_ONLY:
            return str(arguments[0])
        if package in ("termcolor", "rich", "tqdm") and method in PRINTERS:
            print(*arguments[: 1 if method == "cprint" else None])
        elif package in ("tqdm", "rich") and method in ("tqdm", "track", "trange") and arguments:
            return Progress(range(*arguments) if method == "trange" else arguments[0], called)
        if name == "curses.wrapper":
            return arguments[0](stub("curses.screen", self), *arguments[1:])
        return stub(name, self, is_true=not UNTOUCHED.fullmatch(method))

    def add_callback(self, method, arguments, options):
        action = options.get("command") or next(filter(is_function, (*arguments, *options.values())), None)
        if not is_function(action):
            return
        words = [each for each in (options.get("text"), options.get("label"), *arguments) if type(each) is str]
        label = words[0] if words else getattr(action, "__name__", method)
        if method in ("after", "after_idle", "ontimer"):
            delay = next((each for each in (*arguments, options.get("t")) if type(each) in (int, float)), 0)
            given = arguments[1 + (method == "after") :] if method != "ontimer" else ()
            heapq.heappush(self.timers, (self.now + delay, next(self.timer_ids), action, given))
        elif "command" in options or method.startswith("onkey"):
            self.controls[label] = action, ()
        elif BINDERS.fullmatch(method):
            self.controls[label] = action, (0, 0) if method.endswith("click") else (stub("tkinter.event", self),)

    def wait(self):
        """Runs the timers, and then whatever the student chose to press."""
        while self.is_traced:
            if self.timers and not self.is_closed():
                self.now, _, action, arguments = heapq.heappop(self.timers)
            elif self.presses and self.presses[-1] in self.controls:
                action, arguments = self.controls[self.presses.pop()]
                self.idle_turns = 0
                self.last_turn = None
            else:
                break
            action(*arguments)
        if self.controls:
            self.note({"kind": "controls", "labels": list(self.controls)})

    def next_event(self):
        event, kind = stub("event", self), "NOEVENT"
        is_closed = self.is_closed()
        if is_closed and self.presses:
            kind, event.key = "KEYDOWN", stub(f"K_{self.presses.pop()}", self)
            self.turns = self.idle_turns = 0
            self.last_turn = None
        elif is_closed:
            kind = "QUIT"
            keys = re.findall(r"\.key\s*==\s*[\w.]*\bK_(\w+)", self.source)
            if keys or re.search(r"MOUSEBUTTON|get_pressed|KEYDOWN", self.source):
                self.note({"kind": "controls", "labels": list(dict.fromkeys(keys))})
        event.type = stub(kind, self)
        return event


class Progress(Stub):
    """A progress bar gives the items that it was given."""

    def __init__(self, items, made_by):
        self._items, self._name, self._window = items, made_by._name, made_by._window

    def __iter__(self):
        return iter(self._items)
