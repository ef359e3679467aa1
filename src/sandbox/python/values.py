"""Takes a Value (judge/program/record.ts) from a bounded part of an object, and runs none of the program's code.

So a __repr__ is never called, nor an __eq__ or a property: any of them might print, count or fail.
"""

import re
from collections import deque
from enum import Enum
from functools import lru_cache
from itertools import chain, islice
from json.encoder import encode_basestring_ascii as quote
from operator import is_
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, MethodType, ModuleType

from .graphics_stubs import Stub

DEPTH = 3
FEW = 4
MAX_FIELDS = 16
MAX_OPENED = 24
MAX_EXACT = 2**53
MAX_SMALL = 10**9
MAX_TUPLE_TEXTS = 4096
TUPLE_FORMATS = ["(" + ", ".join(["%d"] * length) + ")" for length in range(FEW + 1)]
NUMBERS_FORMATS = [",".join(f'"[{index}]":%d' for index in range(length)) for length in range(FEW + 1)]
COORDINATES = re.compile(r"[(\[]?(-?\d{1,9})[ ,;:_|-] ?(-?\d{1,9})(?:[ ,;:_|-] ?(-?\d{1,9}))?[)\]]?", re.ASCII)
BRACKETS = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    deque: ("deque([", "])"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    dict: ("{", "}"),
}
OPENED_MODULES = {"__main__", "program", "queue", "argparse"}  # modules.py adds the program's own.
PLAIN = {int, float, complex, bool, str, bytes, range, type(None)}
LEFT_OUT = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type, Stub, type(lru_cache(len)))
# By identity, because comparing tuples could run the program's code. Each tuple is kept alive beside its text.
tuple_texts = {}


@lru_cache(256)
def kind_of(cls):
    """A key of BRACKETS, or Enum, or `object` for what is shown by its fields, or None for what is not opened."""
    if issubclass(cls, Enum):
        return Enum
    for base in BRACKETS:
        if issubclass(cls, base):
            readers = ("__iter__", "__len__", "__reversed__", "__getitem__", "values", "items")
            return None if any(type(getattr(cls, name, None)) is FunctionType for name in readers) else base
    return object if cls.__module__ in OPENED_MODULES or cls.__name__ == "SimpleNamespace" else None


@lru_cache(256)
def is_numpy(cls):
    """Whether this is the class of numpy's arrays or of one of its numbers, which only a real Python has."""
    return cls.__module__ == "numpy" and hasattr(cls, "tolist")


def plain(value):
    """Python's own value for a number of numpy, or for an array that is small enough to be a place."""
    return value.tolist() if is_numpy(type(value)) and value.size <= FEW else value


@lru_cache(256)
def slots_of(cls):
    members = chain.from_iterable(vars(base).values() for base in cls.__mro__ if "__slots__" in vars(base))
    return [member for member in members if type(member) is MemberDescriptorType][:MAX_FIELDS]


def filled_slots(instance):
    fields = {}
    for slot in slots_of(type(instance)):
        try:
            fields[slot.__name__] = slot.__get__(instance)
        except AttributeError:
            pass
    return fields


def attributes_of(instance):
    return object.__getattribute__(instance, "__dict__") if type(instance).__dictoffset__ else {}


def fields_of(instance):
    """An object's first attributes, by name."""
    cls = type(instance)
    if cls.__module__ == "queue":  # The rest of a Queue is locks.
        return {"queue": attributes_of(instance).get("queue")}
    return filled_slots(instance) | dict(islice(attributes_of(instance).items(), MAX_FIELDS))


def short_text(value):
    """The text of a small whole number or of a short tuple of them, the commonest values by far. Or else None."""
    cls = type(value)
    if cls is tuple and 2 <= len(value) <= FEW:
        if known := tuple_texts.get(id(value)):
            return known[1]
        for part in value:
            if type(part) is not int or not -MAX_SMALL < part < MAX_SMALL:
                return None
        if len(tuple_texts) > MAX_TUPLE_TEXTS:
            tuple_texts.clear()
        _, text = tuple_texts[id(value)] = value, TUPLE_FORMATS[len(value)] % value
        return text
    return repr(value) if cls is int and -MAX_SMALL < value < MAX_SMALL else None


def short_numbers(value):
    """The numbers, as JSON, of a value that has a `short_text`."""
    return f'"":{value}' if type(value) is int else NUMBERS_FORMATS[len(value)] % value


class NumbersSnapshot:
    """A quick ValueSnapshot of a value that has a `short_text`."""

    __slots__ = ("value", "json", "checked_at")
    can_change = has_finalizer = tables = False

    def __init__(self, value, text):
        self.value = value
        size = "" if type(value) is int else f',"size":{len(value)}'
        self.json = f'{{"text":"{text}","numbers":{{{short_numbers(value)}}}{size}}}'


class ValueSnapshot:
    """One value as JSON. The snapshot remembers what it read, so that `is_current` need only compare identities."""

    length = 80

    def __init__(self, value):
        self.value = value
        self.tables = []  # (access path, list) for whatever may be a grid
        self.checked_at = None
        self.has_finalizer = self._has_array = False
        self._read = {}
        self._slotted = []
        self._numbers = []
        self._opened = 0
        text = self._text(value, self.length, ())
        if len(text) > self.length:
            text = text[: self.length - 1] + "…"
        self._find_numbers(value, "", 0)
        self.json = '{"text":' + quote(text)
        if self._numbers:
            self.json += ',"numbers":{' + ",".join(self._numbers) + "}"
        if kind_of(type(value)) in BRACKETS:
            self.json += f',"size":{len(value)}'
        self.json += "}"
        self.can_change = bool(self._read or self._slotted or self._has_array)
        self._before = [
            (source, len(source), list(islice(source, count)), has_tail and [next(reversed(source))])
            for source, count, has_tail in self._read.values()
        ]

    def is_current(self):
        for source, size, head, tail in self._before:
            if len(source) != size or not all(map(is_, head, source)):
                return False
            if tail and next(reversed(source)) is not tail[0]:
                return False
        for instance, before in self._slotted:
            now = filled_slots(instance)
            if len(now) != len(before) or not all(map(is_, now.values(), before.values())):
                return False
        return not self._has_array

    def _note(self, source, count, has_tail=False):
        """Records that the first `count` items of a collection were read, and perhaps its last."""
        if issubclass(type(source), (tuple, frozenset)):
            return
        _, before, had_tail = self._read.get(id(source), (None, 0, False))
        self._read[id(source)] = (source, count if count > before else before, has_tail or had_tail)

    def _fields(self, instance):
        if slots_of(type(instance)):
            self._slotted.append((instance, filled_slots(instance)))
        self._note(attributes_of(instance).values(), MAX_FIELDS)
        return fields_of(instance)

    def _text(self, value, room, within):
        """The value as text, which may stop anywhere after `room` characters."""
        cls = type(value)
        if cls in PLAIN:
            if cls is int and value.bit_length() > 1000:
                return "<int>"
            return repr(value[: self.length] if cls is str or cls is bytes else value)
        if cls is tuple and (text := short_text(value)):
            return text
        if is_numpy(cls):
            if not value.ndim:
                return self._text(item, room, within) if type(item := value.tolist()) in PLAIN else f"<{cls.__name__}>"
            self._has_array = True
            corner = value[(slice(self.length // 3 if value.ndim <= 2 else FEW),) * value.ndim]
            return f"array({self._text(corner.tolist(), room, within)})"
        kind = kind_of(cls)
        if kind is None or kind is object:
            self.has_finalizer |= hasattr(cls, "__del__")
        if kind is None:
            return f"<{cls.__name__}>"
        if kind is Enum:
            return f"{cls.__name__}.{attributes_of(value).get('_name_')}"
        if id(value) in within or len(within) > DEPTH:
            return "…"
        within += (id(value),)
        if kind is object or (kind is tuple and hasattr(cls, "_fields")):
            text = cls.__name__ + "("
            fields = self._fields(value).items() if kind is object else zip(cls._fields, value)
            for index, (name, item) in enumerate(fields):
                if len(text) > room:
                    break
                text += f", {name}=" if index else f"{name}="
                text += self._text(item, room - len(text), within)
            return text + ")"
        text, closing = BRACKETS[kind]
        count = 0
        for item in value.items() if kind is dict else value:
            if len(text) > room:
                break
            if count:
                text += ", "
            count += 1
            if kind is dict:
                text += self._text(item[0], room - len(text), within) + ": "
                item = item[1]
            text += short_text(item) or self._text(item, room - len(text), within)
        if kind is tuple:
            return text + (",)" if len(value) == 1 else ")")
        self._note(value, count)
        if kind is dict:
            self._note(value.values(), count)
        return f"{cls.__name__}()" if kind in (set, frozenset) and not len(value) else text + closing

    def _find_numbers(self, value, access, depth):
        cls = type(value)
        if cls not in PLAIN and is_numpy(cls):
            cls = type(value := plain(value))
        if cls is int or (cls is float and value.is_integer()):
            if -MAX_EXACT < value < MAX_EXACT:
                self._numbers.append(f"{quote(access)}:{int(value)}")
        elif cls is str:
            if len(value) > 32 or "\n" in value:
                self.tables.append((access, value))
            elif match := COORDINATES.fullmatch(value):
                for index, digits in enumerate(filter(None, match.groups())):
                    self._find_numbers(int(digits), f"{access}[{index}]", depth)
        elif cls not in PLAIN and depth < DEPTH and self._opened < MAX_OPENED:
            self._opened += 1
            if cls is tuple and short_text(value):
                start = quote(access)[:-1]
                self._numbers += [f'{start}[{index}]":{part}' for index, part in enumerate(value)]
                return
            if (cls is list or cls is tuple) and len(value) > 1 and "[" not in access:
                self.tables.append((access, value))
            for step, item in self._parts(value, cls):
                self._find_numbers(item, access + step, depth + 1)

    def _parts(self, value, cls):
        kind = kind_of(cls)
        if kind is object:
            return [(f".{name}", item) for name, item in self._fields(value).items() if type(name) is str]
        if kind not in BRACKETS:
            return []
        if kind is tuple and hasattr(cls, "_fields"):
            return [(f".{name}", item) for name, item in islice(zip(cls._fields, value), MAX_FIELDS)]
        if kind is dict and len(value) <= MAX_FIELDS and all(type(key) is str and key.isidentifier() for key in value):
            self._note(value, MAX_FIELDS)
            self._note(value.values(), MAX_FIELDS)
            return [(f".{name}", item) for name, item in value.items()]
        if len(value) <= FEW:
            self._note(value, FEW)
            return [(f"[{index}]", item) for index, item in enumerate(value)]
        has_last = kind is not set and kind is not frozenset
        self._note(value, 0, has_last)
        return [("[-1]", next(reversed(value)))] if has_last else []
