"""Substitutes for the modules that draw or colour. They accept any call and do nothing."""

import dis
import sys

SKIPPED = {"turtle", "tkinter", "Tkinter", "PIL", "matplotlib", "pylab", "seaborn", "pygame", "graphics", "curses"}
SKIPPED |= {"colorama", "termcolor", "imageio"}
# What `from module import *` gives.
STAR_IMPORTS = """Turtle Screen Pen RawTurtle forward fd backward back bk left lt right rt goto setpos setposition setx sety
setheading seth home circle dot stamp speed penup pu up pendown pd down pensize width color pencolor fillcolor begin_fill
end_fill write hideturtle ht showturtle st shape shapesize bgcolor title setup screensize setworldcoordinates tracer delay
update clear reset done mainloop exitonclick bye listen onkey onclick Tk Canvas Frame Label Button Entry Toplevel Menu
StringVar IntVar PhotoImage BOTH LEFT RIGHT TOP BOTTOM END ALL NW CENTER GraphWin Point Line Rectangle Circle Text
color_rgb Fore Back Style init colored cprint QUIT KEYDOWN KEYUP MOUSEBUTTONDOWN K_ESCAPE K_SPACE""".split()
IDLE_TURNS = 5
MAX_TURNS = 20_000


class Window:
    """A pretend window. It closes, as a user would close it, once the program's event loop only repeats itself."""

    def __init__(self, recorder):
        self.recorder = recorder
        self.turns = self.idle_turns = 0
        self.last_turn = None
        self.count = 0

    def is_closed(self):
        recorder = self.recorder
        turn = recorder.digest, recorder.count - self.count
        self.idle_turns = self.idle_turns + 1 if turn == self.last_turn else 0
        self.last_turn, self.count, recorder.digest = turn, recorder.count, 0
        self.turns += 1
        return (recorder.count and self.idle_turns >= IDLE_TURNS) or self.turns > MAX_TURNS

    def answer(self, name, arguments):
        if name.endswith(("event.get", "event.wait", "event.poll")):
            is_closed = self.is_closed()
            event = stub("event", self)
            event.type = stub("QUIT" if is_closed else "NOEVENT", self)
            return [event] * bool(is_closed) if name.endswith("get") else event
        if name.startswith(("turtle", "tkinter")) and name.endswith(".update") and self.is_closed():
            self.recorder.halt("finished")
        if name == "termcolor.colored":
            return str(arguments[0])
        if name == "termcolor.cprint":
            print(*arguments[:1])
        if name == "curses.wrapper":
            return arguments[0](stub("curses.screen", self), *arguments[1:])
        return stub(name, self)


def stub(name, window):
    made = Stub()
    made._name, made._window = name[-200:], window
    return made


class Stub:
    """A substitute for any module, class, function or result. As text a stub is empty, and as a number it is zero."""

    def __getattr__(self, name):
        if name == "__all__":
            return STAR_IMPORTS
        if name.startswith("__"):
            raise AttributeError(name)
        return stub(f"{self._name}.{name}", self._window)

    def __call__(self, *arguments, **_):
        return self._window.answer(self._name, arguments)

    def __mro_entries__(self, _):
        def missing(_, name):
            return getattr(self, name)

        return (type("Drawn", (), {"__init__": Stub.__init__, "__getattr__": missing}),)

    def __iter__(self):
        """Gives as many items as `figure, axes = subplots()` unpacks, and none to a loop."""
        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        return iter([self] * count if dis.opname[operation] == "UNPACK_SEQUENCE" else [])

    def __eq__(self, other):
        return type(other) is Stub and self._name.split(".")[-1] == other._name.split(".")[-1]

    def _nothing(self, *_, **__):
        return None

    def _itself(self, *_):
        return self

    def _other(self, other):
        return other

    def _zero(self, *_):
        return 0

    def _empty(self, *_):
        return ""

    def _false(self, *_):
        return False

    __init__ = __setitem__ = __exit__ = _nothing
    __getitem__ = __enter__ = __neg__ = __abs__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _itself
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __mod__ = _itself
    __add__ = __radd__ = __or__ = __ror__ = _other
    __len__ = __index__ = __round__ = __hash__ = _zero
    __repr__ = __format__ = _empty
    __lt__ = __le__ = __gt__ = __ge__ = _false
