"""Records the accesses of numpy's two-dimensional arrays. numpy itself is not imported, because it may be missing."""

from functools import partial
from itertools import count

from .accesses import MAX_ROWS_KEPT, AccessLog
from .tables import MAX_INDEX, MISSING, Rows, text_of
from .values import is_numpy, plain
from .views import hide_frame

# An array can change in many ways that no hook sees. Up to this size, all of it is compared at each access.
MAX_CELLS_COMPARED = 4096


def is_table(value):
    return is_numpy(type(value)) and value.ndim == 2


def symbol_of(item):
    """`np.zeros` makes floats, which a program compares with 0 and 1."""
    return int(item) if type(item) is float and item.is_integer() else item


def index_of(key):
    key = plain(key)
    return key if type(key) is int and abs(key) < MAX_INDEX else None


class ArrayRows(Rows):
    def size(self):
        return self.source.size

    def differs(self, row=...):
        source, copy = self.source, self.copy
        if copy is None or copy.shape != source.shape:
            return True
        part = row if source.size > MAX_CELLS_COMPARED and row is not ... and abs(row) < len(source) else ...
        return source[part].tobytes() != copy[part].tobytes()

    def take_copy(self):
        differs, self.copy = self.differs(), self.source.copy()
        return differs

    def cells(self):
        rows = self.copy.tolist() if self.copy.dtype == object else ()
        return ((first, second, value) for first, row in enumerate(rows) for second, value in enumerate(row))

    def json(self, text_of=text_of):
        rows = Rows(self.name, None)
        rows.copy = [map(symbol_of, row) for row in self.copy.tolist()]
        return rows.json(text_of)


class ArrayItems:
    """A view for `source[key]`. The source is `array`, or else its row `first`."""

    __slots__ = ("log", "source", "array", "first", "name")

    def __init__(self, log, source, array, first, name):
        self.log, self.source, self.array, self.first, self.name = log, source, array, first, name

    def place_of(self, key):
        if self.first is not None:
            place = self.first, index_of(key)
        elif isinstance(key, tuple) and len(key) == 2:
            place = index_of(key[0]), index_of(key[1])
        else:
            return None
        return None if None in place else place

    def __getitem__(self, key):
        log, array, place = self.log, self.array, self.place_of(key)
        row = index_of(key) if self.first is None else None
        table = place and log.table_for(array, self.name, place[0], True)
        try:
            value = self.source[key]
        except BaseException as error:
            hide_frame(error)
            if table:
                log.record("read", table, *place, MISSING)
            elif row is not None and (table := log.table_for(array, self.name, row, True)):
                log.record("read", table, row, "null", MISSING)
            raise
        if table:
            log.record("read", table, *place, symbol_of(array.item(place)))
        elif row is not None:
            log.hold_array_row(array, self.name, row, value)
        return value

    def __setitem__(self, key, value):
        log, array, place = self.log, self.array, self.place_of(key)
        table = place and log.table_for(array, self.name, place[0], False)
        try:
            self.source[key] = value
        except BaseException as error:
            hide_frame(error)
            if table and type(error) is IndexError:
                log.record("write", table, *place, MISSING)
            raise
        if table:
            table.copy[place] = array[place]
            log.write(table, place, symbol_of(array.item(place)))
        else:
            log.tables.mark_stale(array)

    def __delitem__(self, key):
        del self.source[key]


class ArrayLog(AccessLog):
    def __init__(self, recorder):
        super().__init__(recorder)
        self.array_rows = {}  # by the identity of a row: the row, its array, its index and the array's name

    def items(self, source, name, holder):
        if not is_numpy(type(source)):
            return super().items(source, name, holder)
        if source.ndim == 2:
            return ArrayItems(self, source, source, None, name)
        held = self.array_rows.get(id(source))
        return ArrayItems(self, *held) if held else source

    def each_row(self, source, name, holder):
        if not is_table(source):
            return super().each_row(source, name, holder)
        if source.shape[1] <= 2:  # These rows are places, such as those of `np.argwhere`.
            return source
        self.table_for(source, name, ..., False)
        return map(partial(self.hold_array_row, source, name), count(), source)

    def hold_array_row(self, array, name, index, row):
        if len(self.array_rows) > MAX_ROWS_KEPT:
            self.array_rows.clear()
        self.array_rows[id(row)] = row, array, index, name
        return row

    def table_for(self, array, name, row, is_read):
        """The table of an array, whose record is then up to date, or None."""
        table = self.grids.get(id(array)) or ArrayRows(name, array)
        table.is_stale = table.is_stale or table.differs(row)
        return table if not table.is_stale or self.tables.refresh(table, is_read) else None
