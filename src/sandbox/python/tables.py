"""Keeps a copy of each table that a program looks into, and records it as a RecordedTable (judge/program/record.ts).

Like values.py, this runs none of the program's code.
"""

from collections import Counter
from enum import Enum
from json.encoder import encode_basestring_ascii as quote
from operator import is_

from .values import COORDINATES, attributes_of, fields_of, filled_slots, kind_of, plain, slots_of, tuple_texts

MISSING = object()
SCALARS = {str, int, float, bool, type(None)}
MAX_SYMBOL_LENGTH = 40
MAX_INDEX = 2**31
# Copying is paid for in cells. The tables of one name share an allowance, which grows a little at each refusal.
ALLOWANCE = 100_000
COST_OF_COPY = 200
EARNED_BY_REFUSAL = 4
COPIES_FOR_READS = 4
MAX_COPIED = 4_000_000


def text_of(value, may_nest=True):
    cls = type(value)
    if cls not in SCALARS:
        cls = type(value := plain(value))
    if cls is str:
        return value[:MAX_SYMBOL_LENGTH]
    if cls in SCALARS:
        return "<int>" if cls is int and value.bit_length() > 100 else str(value)
    kind = kind_of(cls)
    if kind is Enum:
        return text_of(attributes_of(value).get("_value_"), may_nest)
    if may_nest and (kind is tuple or kind is list) and len(value) <= 4:
        parts = ", ".join([text_of(part, False) for part in value])
        return f"({parts})" if kind is tuple else f"[{parts}]"
    return "" if value is MISSING else f"<{cls.__name__}>"


def is_plain(value):
    return type(value) in SCALARS or kind_of(type(value)) in (Enum, tuple)


def has_fields(value):
    return type(value) not in SCALARS and kind_of(type(value)) in (object, dict)


def field_of(cell, name):
    if kind_of(type(cell)) is dict:
        return dict.get(cell, name, MISSING)
    if not has_fields(cell):
        return MISSING
    value = attributes_of(cell).get(name, MISSING)
    return filled_slots(cell).get(name, MISSING) if value is MISSING and slots_of(type(cell)) else value


def place_of(key):
    """The two whole numbers of (2, 3), [2, 3], "2,3" or Point(2, 3), or else None."""
    cls = type(key)
    if cls is tuple:
        if len(key) == 2 and id(key) in tuple_texts:  # It is known to hold small whole numbers.
            return key
        parts = key
    elif cls is str:
        match = COORDINATES.fullmatch(key)
        return (int(match[1]), int(match[2])) if match and not match[3] else None
    elif cls in SCALARS:
        return None
    else:
        kind = kind_of(type(key := plain(key)))
        parts = key if kind is tuple or kind is list else fields_of(key).values() if kind is object else ()
    if len(parts) != 2:
        return None
    first, second = parts
    if type(first) is not int or type(second) is not int:
        if not all(type(part) is int or (type(part) is float and part.is_integer()) for part in map(plain, parts)):
            return None
        first, second = int(first), int(second)
    return (first, second) if -MAX_INDEX < first < MAX_INDEX > second > -MAX_INDEX else None


def is_row(value):
    cls = type(value)
    if cls is str:
        return len(value) > 1
    # A shorter tuple is a place, and a mixed one is an entry of a queue.
    return cls is list or (cls is tuple and len(value) > 2 and type(value[0]) is type(value[-1]))


class Table:
    """`copy` is the table as the record has it. `is_stale` says that the table may differ from that."""

    def __init__(self, name, source):
        self.name, self.source = name, source
        self.id = self.copy = None
        self.is_stale = True
        self.fields = {}


class Rows(Table):
    def size(self):
        return sum(len(row) if type(row) in (list, tuple, str) else 1 for row in self.source)

    def take_copy(self):
        """Returns whether the new copy differs."""
        old, self.copy = self.copy, [row[:] if type(row) in (list, tuple, str) else () for row in self.source]
        if old is None or list(map(len, old)) != list(map(len, self.copy)):
            return True
        return not all(a is b or all(map(is_, a, b)) for a, b in zip(old, self.copy))

    def cells(self):
        """Yields (first, second, value) for the cells that may be objects."""
        for first, row in enumerate(self.copy):
            if not SCALARS.issuperset(map(type, row)):
                yield from ((first, second, value) for second, value in enumerate(row))

    def json(self, text_of=text_of):
        return '"rows":[' + ",".join(f"[{','.join(map(quote, map(text_of, row)))}]" for row in self.copy) + "]"


class Entries(Table):
    """A dict whose keys are places, or a set or list of places."""

    length = 0  # of the source, after the last recorded access

    def size(self):
        return len(self.source)

    def take_copy(self):
        source, old = self.source, self.copy
        pairs = source.items() if kind_of(type(source)) is dict else ((key, "true") for key in source)
        self.copy = new = {place: value for key, value in pairs if (place := place_of(key))}
        self.length = len(source)
        return old is None or len(old) != len(new) or any(old.get(key, MISSING) is not new[key] for key in new)

    def cells(self):
        return ((*place, value) for place, value in self.copy.items())

    def json(self, text_of=text_of):
        entries = (f"[{first},{second},{quote(text_of(value))}]" for (first, second), value in self.copy.items())
        return '"entries":[' + ",".join(entries) + "]"


class Field(Table):
    """One field of the objects in another table, which is its `source`. The copy is by the identity of the object."""

    def __init__(self, source, field):
        super().__init__(f"{source.name}.{field}", source)
        self.field = field

    def size(self):
        return self.source.size()

    def take_copy(self):
        cells = (cell for _, _, cell in self.source.cells() if has_fields(cell))
        self.copy = {id(cell): field_of(cell, self.field) for cell in cells}
        return True

    def cells(self):
        return ()

    def json(self):
        return self.source.json(lambda cell: text_of(self.copy.get(id(cell), cell)))


class Tables:
    def __init__(self, recorder):
        self.recorder = recorder
        # The Rows and the Entries that have been recorded, by the identity of the source.
        self.grids, self.entries = {}, {}
        self.cells = {}  # by the identity of an object: the object, its table and its two indices
        self.spent, self.sizes = Counter(), Counter()  # by name
        self.copied = self.count = 0

    def mark_stale(self, source):
        for known in (self.grids, self.entries):
            if table := known.get(id(source)):
                table.is_stale = True

    def refresh(self, table, is_read):
        """Brings the record of a table up to date. Returns False if that costs too much: then the access is left out.

        A read may spend more than a write, so that a table that was built bit by bit is whole when it is searched.
        """
        name, spent = table.name, self.spent
        spent[name] -= EARNED_BY_REFUSAL
        copies = COPIES_FOR_READS if is_read else 0
        if self.copied > MAX_COPIED or spent[name] > ALLOWANCE + copies * self.sizes[name]:
            return False
        size = table.size()
        spent[name] += size + COST_OF_COPY
        if size > 4 * self.recorder.limits["cells"]:
            return False
        self.sizes[name] = size
        self.copied += size + COST_OF_COPY
        table.is_stale = False
        if table.take_copy():
            if table.id is None:
                table.id, self.count = self.count, self.count + 1
                if type(table) is not Field:
                    (self.grids if isinstance(table, Rows) else self.entries)[id(table.source)] = table
            self.recorder.add_table(f'"id":{table.id},"name":{quote(name)},{table.json()}')
            for first, second, value in table.cells():
                if has_fields(value):
                    self.place_cell(value, table, first, second)
            for field in table.fields.values():
                field.is_stale = True
        return True

    def place_cell(self, cell, table, first, second):
        """An object belongs to the first table that held it, and not to a later one, such as a table of parents."""
        if self.cells.get(id(cell), (cell, table))[1] is table:
            self.cells[id(cell)] = cell, table, first, second
