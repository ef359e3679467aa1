"""Turns a value into Data (judge/program/outcome.ts) of a bounded size."""

from collections import UserList, deque
from collections.abc import KeysView, ValuesView
from enum import Enum
from itertools import islice
from math import isfinite

from .values import LEFT_OUT, fields_of, is_numpy

COLLECTIONS = (list, tuple, set, frozenset, deque, range, UserList, KeysView, ValuesView)
CHARACTERS_PER_ITEM = 4
PLACE_FIELDS = ("row", "col", "x", "y")


def number_data(number):
    if isinstance(number, int) and number.bit_length() > 1000:
        return "Infinity" if number > 0 else "-Infinity"
    if isfinite(number):
        return number
    return "NaN" if number != number else "Infinity" if number > 0 else "-Infinity"


def fields_in(value):
    if isinstance(value, dict):
        return value
    # A cell may keep its place in private fields.
    properties = [name for name in PLACE_FIELDS if type(getattr(type(value), name, None)) is property]
    return {name: getattr(value, name) for name in properties} | fields_of(value)


def data_of(root, limits):
    """Works from the outside in, so that a path is whole even if each of its cells leads to the whole maze."""
    room, max_depth = limits["dataItems"], limits["dataDepth"]
    opened, unfilled = {}, []

    def convert(value, depth):
        nonlocal room
        room -= 1
        if is_numpy(type(value)):
            value = (value[: max(room, 0)] if value.ndim else value).tolist()
        if value is None or type(value) is bool or (type(value) is int and -(2**53) < value < 2**53):
            return value
        if type(value) is tuple and len(value) == 2 and type(value[0]) is int is type(value[1]):
            return [number_data(value[0]), number_data(value[1])]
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
        if id(value) in opened:
            depth = max(depth, max_depth - 2)
        opened[id(value)] = value
        data = [] if isinstance(value, COLLECTIONS) else {}
        unfilled.append((value, data, depth + 1))
        return data

    try:
        result = convert(root, 0)
        for value, data, depth in unfilled:
            if room <= 0:
                break
            if type(data) is list:
                data += [convert(item, depth) for item in islice(value, room)]
            else:
                for key, item in islice(fields_in(value).items(), room):
                    data[str(convert(key, max_depth))] = convert(item, depth)
        return result
    except Exception:  # A collection class of the program's own may fail when it is read.
        return None
