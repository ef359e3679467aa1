"""Stand-ins for the modules that draw or colour, and for those that are missing. window.py answers their calls."""

import builtins
import dis
import re
import sys

SKIPPED = {"turtle", "tkinter", "Tkinter", "PIL", "matplotlib", "pylab", "seaborn", "pygame", "graphics", "curses"}
SKIPPED |= {"colorama", "termcolor", "imageio", "tqdm", "rich", "IPython", "ColabTurtle", "customtkinter", "winsound"}
# What `from module import *` gives, beside the capitalized names that the program uses.
STAR_IMPORTS = """forward fd backward back bk left lt right rt goto setpos setposition setx sety xcor ycor heading
setheading seth home circle dot stamp speed penup pu up pendown pd down pensize width color pencolor fillcolor begin_fill
end_fill write hideturtle ht showturtle st shape shapesize bgcolor title setup screensize setworldcoordinates tracer delay
update clear reset done mainloop exitonclick bye listen onkey onkeypress onclick onscreenclick ontimer color_rgb init
colored cprint""".split()
SIZE = re.compile(r"(width|height|size|\b[wh]|current_[wh])$")
PLAUSIBLE_SIZE = 600


def stub(name, window, owner=None, is_true=True):
    made = Stub()
    made._name, made._window, made._owner, made._is_true = name[-200:], window, owner, is_true
    return made


class MissingLibrary:
    """Takes the place of the Window for a module that is not here. The run ends when the program really needs it."""

    source = ""

    def __init__(self, package, recorder):
        self.package, self.recorder = package, recorder

    def guess(self, _name):
        self.recorder.end({"kind": "missing-module", "message": self.package, "line": self.recorder.line})
        self.recorder.halt("missing-module")

    def answer(self, called, _arguments, _options):
        # An array is often made only to be drawn. Any other call may change what the program goes on to use.
        if self.package != "numpy":
            self.guess(called._name)
        self.recorder.note({"kind": "skipped", "module": self.package})
        return stub(called._name, self)


def guessed(value_of):
    """Makes a method by which the program learns something from a stand-in."""

    def method(self, *arguments):
        self._window.guess(self._name)
        return value_of(self, *arguments)

    return method


class Stub:
    """A stand-in for any module, class, function or result. As text it is empty, and as a number it is 0 or a size."""

    _owner, _is_true = None, True

    def __getattr__(self, name):
        if name == "__all__":
            if type(self._window) is MissingLibrary:
                self._window.guess(name)
            used = set(re.findall(r"\b[A-Z]\w*", self._window.source))
            return STAR_IMPORTS + sorted(used - vars(builtins).keys() - sys._getframe(1).f_globals.keys())
        if name.startswith("__"):
            raise AttributeError(name)
        return stub(f"{self._name}.{name}", self._window, self)

    def __call__(self, *arguments, **options):
        return self._window.answer(self, arguments, options)

    def __mro_entries__(self, _):
        def missing(instance, name):
            if name.startswith("__"):
                raise AttributeError(name)
            return stub(f"{self._name}.{name}", self._window, instance)

        def init(_instance, *arguments, **options):
            self(*arguments, **options)

        return (type("Drawn", (), {"__init__": init, "__getattr__": missing, "__setitem__": Stub._nothing}),)

    def __iter__(self):
        """Gives as many items as `figure, axes = subplots()` unpacks, and none to a loop."""
        caller = sys._getframe(1)
        operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        if dis.opname[operation] == "UNPACK_SEQUENCE":
            return iter([self] * count)
        self._window.guess(self._name)
        return iter([])

    def __eq__(self, other):
        if type(other) is not Stub or type(self._window) is MissingLibrary:
            self._window.guess(self._name)
        return type(other) is Stub and self._name.split(".")[-1] == other._name.split(".")[-1]

    def __format__(self, _=""):
        if type(self._window) is MissingLibrary:
            self._window.guess(self._name)
        return ""

    def _number(self, *_):
        return PLAUSIBLE_SIZE if SIZE.search(self._name) else 0

    def _nothing(self, *_, **__):
        return None

    def _itself(self, *_):
        return self

    def _joined(self, other):
        """A colour leaves the text that it is joined with as it was."""
        if type(other) is not Stub and (type(other) is not str or type(self._window) is MissingLibrary):
            self._window.guess(self._name)
        return other

    def _compared(self, other):
        return self._number() - (other if isinstance(other, (int, float)) else 0)

    __init__ = __setitem__ = __exit__ = _nothing
    __getitem__ = __enter__ = __neg__ = __abs__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _itself
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = __pow__ = _itself
    __add__ = __radd__ = __or__ = __ror__ = _joined
    __str__ = __format__
    __repr__ = lambda _: ""
    __hash__ = lambda _: 0
    __bool__ = guessed(lambda self: self._is_true)
    __len__ = guessed(lambda _: 0)
    __index__ = __round__ = guessed(_number)
    __lt__ = guessed(lambda self, other: self._compared(other) < 0)
    __le__ = guessed(lambda self, other: self._compared(other) <= 0)
    __gt__ = guessed(lambda self, other: self._compared(other) > 0)
    __ge__ = guessed(lambda self, other: self._compared(other) >= 0)
