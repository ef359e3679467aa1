"""Turns a value into Data (judge/program/outcome.ts) of a bounded size."""

from collections import UserList, deque
from collections.abc import KeysView, ValuesView
from enum import Enum
from math import isfinite

from .values import LEFT_OUT, fields_of

COLLECTIONS = (list, tuple, set, frozenset, deque, range, UserList, KeysView, ValuesView)
CHARACTERS_PER_ITEM = 4


def number_data(number):
    if isinstance(number, int) and number.bit_length() > 1000:
        return "Infinity" if number > 0 else "-Infinity"
    if isfinite(number):
        return number
    return "NaN" if number != number else "Infinity" if number > 0 else "-Infinity"


def data_of(root, limits):
    room, max_depth = limits["dataItems"], limits["dataDepth"]
    opened = set()

    def convert(value, depth):
        nonlocal room
        room -= 1
        if value is None or type(value) is bool or (type(value) is int and -(2**53) < value < 2**53):
            return value
        if isinstance(value, str):
            text = value[: max(room, 0) * CHARACTERS_PER_ITEM]
            room -= len(text) // CHARACTERS_PER_ITEM
            return text
        if isinstance(value, (int, float)):
            return number_data(value)
        if isinstance(value, Enum):
            return value.name
        if isinstance(value, complex):
            return [number_data(value.real), number_data(value.imag)]
        if depth >= max_depth or isinstance(value, LEFT_OUT):
            return None
        # A value that is met again gives only its nearest parts, such as the place of a node. So a cycle ends.
        if id(value) in opened and type(value) is not tuple:
            depth = max(depth, max_depth - 2)
        opened.add(id(value))
        if isinstance(value, COLLECTIONS):
            items = []
            for item in value:
                if room <= 0:
                    break
                items.append(convert(item, depth + 1))
            return items
        fields = {}
        for key, item in (value if isinstance(value, dict) else fields_of(value)).items():
            if room <= 0:
                break
            fields[str(convert(key, depth + 1))] = convert(item, depth + 1)
        return fields

    try:
        return convert(root, 0)
    except Exception:  # A collection class of the program's own may fail when it is read.
        return None
