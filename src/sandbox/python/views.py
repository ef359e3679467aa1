"""A view stands in for a collection or an object during one operation, which it does and tells the AccessLog of."""

from collections import deque

from .tables import MAX_INDEX, MISSING, Field, Rows, field_of, is_row
from .values import plain

SEQUENCES = (list, deque)


def hide_frame(error):
    """Takes the view out of a traceback, which the program may print."""
    error.__traceback__ = error.__traceback__.tb_next


class Items:
    """A view for `source[key]` and `key in source`. `row` is set if the source is a row of a table."""

    __slots__ = ("log", "source", "kind", "name", "holder", "row")

    def __getitem__(self, key):
        log, source = self.log, self.source
        table = log.entries_for(source, key, self.name, True) if self.kind is dict else None
        try:
            value = source[key]
        except BaseException as error:
            hide_frame(error)
            if isinstance(error, LookupError):
                self.record_read(table, key, MISSING)
            raise
        self.record_read(table, key, value)
        return value

    def record_read(self, table, key, value):
        log, source = self.log, self.source
        key = key if type(key) is int else plain(key)
        if table:
            if len(source) != table[0].length:  # A defaultdict has made the entry.
                log.write_entry(*table, value)
            log.record("read", table[0], *table[1], value)
        elif self.kind is dict:
            if type(key) is str:
                log.read_field(source, key)
        elif type(key) is int:
            if self.row:
                if table := log.rows_for(self.row, key, True):
                    log.record("read", table, self.row[2], key, value)
            elif is_row(value):
                if self.kind is not deque:
                    log.hold_row(source, self.name, self.holder, key, value)
            elif value is MISSING and self.kind is not deque and len(source) and is_row(source[0]):
                table = log.grids.get(id(source)) or Rows(self.name, source)
                if abs(key) < MAX_INDEX and log.tables.refresh(table, True):
                    log.record("read", table, key, "null", MISSING)
        elif type(key) is slice and self.holder == self.name and self.kind is list and value is not MISSING:
            log.shorten(source, key, value)

    def __setitem__(self, key, value):
        log, source, row = self.log, self.source, self.row
        if self.kind is dict:
            table = log.entries_for(source, key, self.name, False) or log.field_for(source, key, value, False)
        else:
            index = key if type(key) is int else plain(key)
            table = row and type(index) is int and log.rows_for(row, index, False)
        try:
            source[key] = value
        except BaseException as error:
            hide_frame(error)
            if table and type(error) is IndexError:
                log.record("write", table, row[2], index, MISSING)
            raise
        if self.kind is dict:
            if table:
                (log.write_field if type(table[0]) is Field else log.write_entry)(*table, value)
        elif table:
            log.write_cell(table, row[2], index, value)
        elif row:
            log.tables.mark_stale(row[1])
        else:
            log.replace_row(source, index, value)

    def __delitem__(self, key):
        log, source = self.log, self.source
        table = log.entries_for(source, key, self.name, False) if self.kind is dict else None
        is_item = self.kind in SEQUENCES and type(key) is int and -len(source) <= key < len(source)
        item = source[key] if is_item else None
        try:
            del source[key]
        except BaseException as error:
            hide_frame(error)
            raise
        if table:
            log.write_entry(*table, MISSING)
        elif is_item:
            log.move("take", source, item)

    def __contains__(self, key):
        log, source = self.log, self.source
        table = log.entries_for(source, key, self.name, True)
        try:
            is_member = key in source
        except BaseException as error:
            hide_frame(error)
            raise
        if table:
            log.record("read", table[0], *table[1], table[0].copy.get(table[1], "true") if is_member else MISSING)
        return is_member


class Method:
    """A view for `source.method(…)`. Any attribute of it is the function that makes the call."""

    __slots__ = ("call",)

    def __getattribute__(self, _name):
        return get_call(self)


get_call = Method.call.__get__


class FieldTarget:
    """A view for `cell.field = …` and `cell.field += …`."""

    __slots__ = ("parts",)

    def __getattribute__(self, name):
        log, cell = get_parts(self)
        try:
            return getattr(log.read_field(cell, name), name)
        except BaseException as error:
            hide_frame(error)
            raise

    def __setattr__(self, name, value):
        log, cell = get_parts(self)
        table = log.field_for(cell, name, value, False)
        try:
            setattr(cell, name, value)
        except BaseException as error:
            hide_frame(error)
            raise
        if table and (value := field_of(cell, name)) is not MISSING:  # A property is no field.
            log.write_field(*table, value)


get_parts, set_parts = FieldTarget.parts.__get__, FieldTarget.parts.__set__
