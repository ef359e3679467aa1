"""Finds the grids and the paths among a program's values."""

from collections import deque
from enum import Enum

from .values import COORDINATES, attributes_of, fields_of, is_numpy, kind_of, plain

MAX_TABLES = 64
MAX_RECOPIES = 3


def cell_text(cell):
    cell = plain(cell)
    if type(cell) in (str, int, float, bool, type(None)):
        return str(cell)
    if kind_of(type(cell)) is Enum:
        return cell_text(attributes_of(cell).get("_value_"))
    raise ValueError("not a cell of a grid")


def is_row(row, table):
    if type(row) is str:
        return len(row) > 1
    # A list of short tuples holds coordinates.
    return type(row) in (list, tuple) and len(row) > (2 if type(row) is type(table) else 4)


class Table:
    """A copy of a grid. The copy grows a row at a time, because programs often build a grid that way."""

    def __init__(self, name, source):
        self.name, self.source = name, source
        self.rows, self.shape, self.moment = [], (0, 0), 0
        self.is_sent = False
        self.recopies = 0

    def copy(self, lines, moment, max_cells):
        shape = len(lines), len(lines[-1])
        if shape <= self.shape or shape[0] * max(shape[1], len(lines[0])) > 4 * max_cells:
            return
        # Rows that were all made empty are filled from the first.
        kept = len(self.rows) - 1 if self.shape[1] or shape[0] > self.shape[0] > 0 else 0
        if all(type(line) in (str, list, tuple) for line in lines[kept:]):
            self.rows[kept:] = [line[:] for line in lines[kept:]]
            self.shape, self.moment, self.is_sent = shape, moment, False

    def cells(self):
        try:
            return [list(row.rstrip("\r\n") if type(row) is str else map(cell_text, row)) for row in self.rows if row]
        except ValueError:
            return []


class Grids:
    def __init__(self, max_cells):
        self.max_cells = max_cells
        self.tables = {}
        self.uniform = []

    def inspect(self, name, source, moment):
        table = self.tables.get(id(source))
        if table is None and len(self.tables) >= MAX_TABLES:
            return
        lines = source
        if type(source) is str:
            if table or source.find("\n", 1, 4096) < 0:
                return
            lines = source.strip("\r\n").splitlines()
        if len(lines) < 2 or not is_row(lines[0], lines) or type(lines[-1]) not in (str, list, tuple):
            return
        if table is None:
            table = self.tables[id(source)] = Table(name, source)
        is_new = not table.rows
        table.copy(lines, moment, self.max_cells)
        if is_new and type(lines[0]) is list and len({cell for row in table.cells() for cell in row}) == 1:
            self.uniform.append(table)

    def recopy_uniform(self, moment):
        """A grid whose cells were all the same at first may since have been given its walls."""
        for original in self.uniform:
            if original.recopies < MAX_RECOPIES and original.source and type(original.source[-1]) is list:
                table = Table(original.name, original.source)
                table.copy(original.source, moment, self.max_cells)
                if table.cells() != self.tables.get((id(original), original.recopies), original).cells():
                    original.recopies += 1
                    self.tables[id(original), original.recopies] = table

    def take(self, before):
        """The grids not yet sent that have not grown since that moment."""
        ready = [table for table in self.tables.values() if not table.is_sent and table.moment < before]
        for table in ready:
            table.is_sent = True
        return [{"name": t.name, "moment": t.moment, "rows": rows} for t in ready if len(rows := t.cells()) > 1]


def place_of(item, may_nest=True):
    """The coordinates in (1, 2), "1,2", Node(x=1, y=2), Node(state=(1, 2)) or ((1, 2), "south")."""
    if type(item) is str:
        match = COORDINATES.fullmatch(item)
        return match and [int(digits) for digits in match.groups() if digits]
    kind = kind_of(type(item := plain(item)))
    if kind in (tuple, list) and len(item) <= 4:
        parts, most = list(item), 3
    elif kind is object or (kind is dict and len(item) <= 8):
        parts, most = list((item if kind is dict else fields_of(item)).values()), 2
    else:
        return None
    parts = list(map(plain, parts))
    if may_nest:
        for part in parts:
            if kind_of(type(part)) in (tuple, list) and (place := place_of(part, False)):
                return place
    numbers = [part for part in parts if type(part) is int and abs(part) < 2**31]
    return numbers[:most] if len(numbers) >= 2 and (most == 2 or len(numbers) <= 3) else None


def paths_in(name, value, may_nest=True):
    """Yields (name, places) if the value is a path, or else for its parts, as in `self.path` or `found, path`."""
    if is_numpy(type(value)) and value.shape[1:] == (2,):
        value = value.tolist()
    kind = kind_of(type(value))
    if kind in (list, tuple, deque) and len(value) and place_of(value[0], kind is not tuple):
        places = list(map(place_of, value))
        if all(places):
            yield name, places
            return
    if may_nest and kind is object:
        for field, part in fields_of(value).items():
            yield from paths_in(f"{name}.{field}", part, False)
    elif may_nest and kind is tuple and len(value) <= 4:
        for part in value:
            yield from paths_in(name, part, False)
