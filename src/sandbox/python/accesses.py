"""Records each Access (judge/program/record.ts). rewrite.py puts calls of these hooks into the program.

A hook gives back its operand, or else a view of it (views.py).
"""

import builtins
import heapq
from collections import deque
from functools import partial
from itertools import count, islice
from json.encoder import encode_basestring_ascii as quote
from queue import LifoQueue, PriorityQueue, Queue, SimpleQueue
from sys import getrefcount

from .tables import MAX_INDEX, MAX_SYMBOL_LENGTH, MISSING, SCALARS, Entries, Field, Rows, Tables
from .tables import field_of, has_fields, is_plain, is_row, place_of, text_of
from .values import ValueSnapshot, kind_of, short_numbers, short_text
from .views import SEQUENCES, FieldTarget, Items, Method, hide_frame, set_parts

MAX_ROWS_KEPT = 4096
MAX_ADDED_AT_ONCE = 32
MIN_LISTS_KEPT = 256
QUEUES = (Queue, LifoQueue, PriorityQueue, SimpleQueue)
COLLECTIONS = {list, tuple, deque, set, frozenset, dict}


def numbers_of(item):
    """The numbers of a Value as JSON, or None if there are fewer than two."""
    if type(item) is tuple and short_text(item):
        return short_numbers(item)
    if type(item) in SCALARS and not place_of(item):
        return None
    numbers = ValueSnapshot(item)._numbers
    return ",".join(numbers) if len(numbers) >= 2 else None


class AccessLog:
    def __init__(self, recorder):
        self.accesses = recorder.accesses
        self.tables = Tables(recorder)
        self.grids, self.entries, self.cells = self.tables.grids, self.tables.entries, self.tables.cells
        # A row is (the row, its table's source, its index as given, its table's name). Equal strings may be one object,
        # so a row is known by the variable that holds it, and only failing that by its identity.
        self.held_rows, self.rows = {}, {}
        self.lists, self.list_numbers, self.lists_kept = {}, count(), MIN_LISTS_KEPT

    def install(self, is_on):
        hooks = {"items": self.items, "members": self.members, "method": self.method, "heap": self.heap}
        hooks |= {"field": self.read_field, "set field": self.set_field, "rows": self.each_row, "joining": self.joining}
        for name, hook in hooks.items():
            setattr(builtins, f"<{name}>", hook if is_on else lambda operand, *_: operand)

    def record(self, kind, table, first, second, value):
        if value is MISSING:
            symbol = "null"
        elif type(value) is str:
            symbol = quote(value[:MAX_SYMBOL_LENGTH])
        else:
            symbol = quote(text_of(value))
            if type(value) not in SCALARS and has_fields(value):
                self.tables.place_cell(value, table, first, second)
        self.accesses.append(f'["{kind}",{table.id},{first},{second},{symbol}]')

    # The hooks

    def items(self, source, name, holder):
        kind = type(source)
        if kind is tuple and len(source) <= 2 and not (source and is_row(source[0])):
            return source
        if kind is not list and kind is not str and (kind := kind_of(kind)) not in COLLECTIONS:
            return source
        row = self.held_rows.get(name)
        if row is None or row[0] is not source:
            row = self.rows.get(id(source))
        if row and not (-len(row[1]) <= row[2] < len(row[1]) and row[1][row[2]] is source):
            row = None
        # A flat list, such as one of directions, is no table. An item that is deleted from it holds no place.
        if not row and (kind is str or (kind is list and source and type(source[0]) is int)):
            return source
        view = Items()
        view.log, view.source, view.kind, view.name, view.holder, view.row = self, source, kind, name, holder, row
        return view

    def members(self, source, name):
        if kind_of(type(source)) not in COLLECTIONS:
            return source
        view = Items()
        view.log, view.source, view.name = self, source, name
        return view

    def method(self, source, method, name):
        kind = kind_of(type(source))
        if (kind not in COLLECTIONS and type(source) not in QUEUES) or not hasattr(type(source), method):
            return source
        if method in ("items", "values"):  # The objects of a dict may be reached by loops alone.
            if kind is dict and len(source) and has_fields(next(iter(source.values()))):
                self.entries_for(source, next(iter(source)), name, False)
            return source
        view = Method()
        view.call = partial(self.call_on_list if kind in SEQUENCES else self.call_by_key, source, kind, method, name)
        return view

    def heap(self, function):
        if function is heapq.heappush or function is heapq.heappop:
            return partial(self.call_on_heap, function)
        return function

    def joining(self, items, source):
        if type(source) in SEQUENCES and len(items) <= MAX_ADDED_AT_ONCE:
            self.tables.mark_stale(source)
            for item in items:
                self.move("add", source, item)
        return items

    def each_row(self, source, name, holder):
        if type(source) not in (list, tuple) or len(source) < 2 or not is_row(source[0]):
            return source
        if len(source[0]) > 2:  # A program may read its maze with loops alone.
            table = self.grids.get(id(source)) or Rows(name, source)
            if table.is_stale or len(table.copy) != len(source):
                self.tables.refresh(table, False)
        return map(partial(self.hold_row, source, name, holder), count(), source)

    def read_field(self, cell, field):
        if id(cell) in self.cells:
            value = field_of(cell, field)
            if value is not MISSING and (found := self.field_for(cell, field, value, True)):
                self.record("read", found[0], *found[2], value if is_plain(value) else text_of(value))
        return cell

    def set_field(self, cell, _field):
        if id(cell) not in self.cells:
            return cell
        view = FieldTarget()
        set_parts(view, (self, cell))
        return view

    # Rows

    def hold_row(self, source, name, holder, index, row):
        if is_row(row):
            if len(self.rows) > MAX_ROWS_KEPT:
                self.rows.clear()
            self.held_rows[holder] = self.rows[id(row)] = row, source, index, name
        return row

    def rows_for(self, held, second, is_read):
        """The table of a row, whose record is then up to date, or None."""
        row, source, first, name = held
        if not (-len(source) <= first < len(source) and abs(second) < MAX_INDEX):
            return None
        table = self.grids.get(id(source)) or Rows(name, source)
        if not table.is_stale and len(table.copy) == len(source):
            copy = table.copy[first]
            if copy is row or (len(copy) == len(row) > second >= -len(row) and copy[second] is row[second]):
                return table
            if len(copy) == len(row) and all(a is b for a, b in zip(copy, row)):
                return table
        table.is_stale = True
        return table if self.tables.refresh(table, is_read) else None

    def write_cell(self, table, first, second, value):
        row = table.copy[first]
        if type(row) is list:
            row[second] = value
        self.write(table, (first, second), value)

    def write(self, table, place, value):
        """A new object brings its own fields."""
        self.record("write", table, *place, value)
        for field in table.fields.values():
            if not field.is_stale:
                self.write_field(field, value, place, field_of(value, field.field) if has_fields(value) else value)

    def replace_row(self, source, first, row):
        """A program whose rows are strings marks a cell by replacing its row."""
        table = self.grids.get(id(source))
        if table and not table.is_stale and type(first) is int and len(table.copy) == len(source):
            old = table.copy[first]
            if type(old) is str is type(row) and len(old) == len(row):
                table.copy[first] = row
                changed = (second for second in range(len(row)) if old[second] != row[second])
                if len(changed := list(islice(changed, 2))) < 2:
                    for second in changed:
                        self.record("write", table, first, second, row[second])
                    return
                table.copy[first] = old
        self.tables.mark_stale(source)

    # Dicts, sets and lists of places

    def entries_for(self, source, key, name, is_read):
        """The table, whose record is then up to date, and the key's place. Gives None if the key is no place."""
        place = place_of(key)
        if place is None:
            return None
        table = self.entries.get(id(source)) or Entries(name, source)
        if table.is_stale or table.length != len(source):
            table.is_stale = True
            if not self.tables.refresh(table, is_read):
                return None
        return table, place

    def write_entry(self, table, place, value):
        if value is MISSING:
            table.copy.pop(place, None)
        else:
            table.copy[place] = value
        table.length = len(table.source)
        self.write(table, place, value)

    def call_by_key(self, source, kind, method, name, /, *arguments, **options):
        is_keyed = kind in COLLECTIONS and arguments and method not in ("update", "clear")
        found = is_keyed and self.entries_for(source, arguments[0], name, method == "get")
        length = found and len(source)
        try:
            result = getattr(source, method)(*arguments, **options)
        except BaseException as error:
            hide_frame(error)
            if found and type(error) is KeyError:
                self.record("read", found[0], *found[1], MISSING)
            raise
        if kind not in COLLECTIONS:
            if method.startswith("get"):
                self.move("take", source, result)
            elif arguments:
                self.move("add", source, arguments[0])
        elif not found:
            if kind is set and method == "pop":
                self.move("take", source, result)
            elif not is_keyed:
                self.tables.mark_stale(source)
        elif method == "get" or (method == "setdefault" and len(source) == length):
            self.record("read", found[0], *found[1], found[0].copy.get(found[1], MISSING))
        else:
            self.write_entry(*found, "true" if method == "add" else result if method == "setdefault" else MISSING)
        if method == "get" and kind is dict and arguments and type(arguments[0]) is str:
            self.read_field(source, arguments[0])
        return result

    # Fields

    def field_for(self, cell, field, value, is_read):
        """The table of a field, whose record is then up to date, with the object and its place. Or else None."""
        if id(cell) not in self.cells or type(field) is not str:
            return None
        _, objects, *place = self.cells[id(cell)]
        table = objects.fields.get(field)
        if table is None:
            if not is_plain(value) or hasattr(type(getattr(type(cell), field, None)), "setter"):
                return None
            table = objects.fields[field] = Field(objects, field)
        if table.is_stale or table.copy.get(id(cell), MISSING) is not field_of(cell, field):
            table.is_stale = True
            is_unsure = objects.is_stale or table.id is None
            if (is_unsure and not self.tables.refresh(objects, is_read)) or not self.tables.refresh(table, is_read):
                return None
            if id(cell) not in table.copy:  # The object has left its table.
                del self.cells[id(cell)]
                return None
        return table, cell, place

    def write_field(self, table, cell, place, value):
        table.copy[id(cell)] = value
        self.record("write", table, *place, value if value is MISSING or is_plain(value) else text_of(value))

    # Lists, stacks, queues and heaps

    def number_of(self, source):
        """A list is kept alive, so that no other takes its identity, until nothing else refers to it."""
        entry = self.lists.get(id(source))
        if entry is None:
            if len(self.lists) > self.lists_kept:
                self.lists = {key: each for key, each in self.lists.items() if getrefcount(each[0]) > 2}
                self.lists_kept = 2 * len(self.lists) + MIN_LISTS_KEPT
            entry = self.lists[id(source)] = source, next(self.list_numbers)
        return entry[1]

    def move(self, kind, source, item):
        """Records that an item has joined or left a list. That is a write too, if the list is a table of places."""
        if numbers := numbers_of(item):
            self.accesses.append(f'["{kind}",{self.number_of(source)},{{{numbers}}}]')
        table = self.entries.get(id(source))
        if table and not table.is_stale:
            place, is_added = place_of(item), kind == "add"
            # A place that was in the list twice is still there.
            if place and len(source) == (table.length + 1 if is_added else len(table.copy) - 1):
                self.write_entry(table, place, "true" if is_added else MISSING)
            else:
                table.is_stale = True

    def shorten(self, source, part, rest):
        """After `queue = queue[1:]` or `stack = stack[:-1]`, the new list takes the place of the old."""
        ends = part.start, part.stop
        if len(rest) == len(source) - 1 and part.step is None and all(type(end) in SCALARS for end in ends):
            self.move("take", source, source[0 if part.start else -1])
            if entry := self.lists.pop(id(source), None):
                self.lists[id(rest)] = rest, entry[1]

    def call_on_list(self, source, _kind, method, _name, /, *arguments, **options):
        length = len(source)
        try:
            result = getattr(source, method)(*arguments, **options)
        except BaseException as error:
            hide_frame(error)
            raise
        if method in ("append", "appendleft", "insert") and arguments:
            self.move("add", source, arguments[-1])
        elif method in ("pop", "popleft"):
            self.move("take", source, result)
        elif method == "remove" and arguments:
            self.move("take", source, arguments[0])
        elif method in ("extend", "extendleft") and len(source) - length <= MAX_ADDED_AT_ONCE:
            self.tables.mark_stale(source)
            for index in range(length, len(source)):
                self.move("add", source, source[index if method == "extend" else len(source) - 1 - index])
        else:
            self.tables.mark_stale(source)
        if table := self.grids.get(id(source)):
            table.is_stale = True
        elif row := self.rows.get(id(source)):
            self.tables.mark_stale(row[1])
        return result

    def call_on_heap(self, function, /, *arguments, **options):
        try:
            result = function(*arguments, **options)
        except BaseException as error:
            hide_frame(error)
            raise
        if kind_of(type(arguments[0])) is list:
            if function is heapq.heappush:
                self.move("add", *arguments)
            else:
                self.move("take", arguments[0], result)
        return result
