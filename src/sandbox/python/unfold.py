"""Takes the parts of the values that the student has opened in the debugger. It runs none of the program's code."""

import json

from .values import BRACKETS, LEFT_OUT, PLAIN, ValueSnapshot, attributes_of, fields_of, kind_of


def text_of(value):
    return json.loads(ValueSnapshot(value).json)["text"]


def rows_of(value, limits):
    """The cells of a table of plain values, or None. Pairs and triples are more likely places than rows."""
    if kind_of(type(value)) not in (list, tuple) or len(value) < 2:
        return None
    cells = 0
    for row in value:
        if type(row) not in (list, tuple, str) or len(row) < (3 if type(row) is list else 4):
            return None
        cells += len(row)
        if cells > limits["unfoldedCells"] or (type(row) is str and (len(row) != len(value[0]) or "," in row)):
            return None
        if not PLAIN.issuperset(map(type, row)):
            return None
    return [[cell_text(cell) for cell in row] for row in value]


def cell_text(cell):
    if type(cell) is str:
        return cell[: ValueSnapshot.length]
    return repr(cell) if type(cell) is bool or (type(cell) is int and cell.bit_length() < 64) else text_of(cell)


def parts_of(value, most):
    """Names and items. A long collection gives its first and its last items, with None between them."""
    cls = type(value)
    kind = kind_of(cls)
    if kind is object:
        fields = fields_of(value) | ({} if cls.__module__ == "queue" else attributes_of(value))
        items = [part for part in fields.items() if type(part[0]) is str and not issubclass(type(part[1]), LEFT_OUT)]
    elif kind is tuple and hasattr(cls, "_fields"):
        items = list(zip(cls._fields, value))
    elif kind in BRACKETS:
        items = list(value.items() if kind is dict else enumerate(value))
    else:
        return []
    name_of = text_of if kind is dict else (lambda _: "") if kind in (set, frozenset) else str
    if len(items) > most:
        items[most // 2 : -(most // 2)] = [None]
    return [part and (name_of(part[0]), part[1]) for part in items]


def unfolded(value, path, opened, limits):
    """A Value (judge/program/record.ts). The paths are those of Task.unfold."""
    result = json.loads(ValueSnapshot(value).json)
    result.pop("numbers", None)
    if path not in opened:
        return result
    if rows := rows_of(value, limits):
        return result | {"rows": rows}
    parts = [
        part and [part[0], unfolded(part[1], f"{path}\n{part[0] or index}", opened, limits)]
        for index, part in enumerate(parts_of(value, limits["unfoldedParts"]))
    ]
    return result | {"parts": parts}


def unfolder(request, recorder):
    """A replacement for Tracer.changes, which gives the opened variables at the wanted moments and nothing else."""
    moments, opened = set(request["moments"]), set(request["paths"])

    def changes(call):
        if recorder.count > request["last"]:
            recorder.halt("stopped")
        if recorder.count not in moments:
            return ""
        variables = call.frame.f_globals | dict(call.frame.f_locals)
        names = opened & variables.keys()
        values = {name: unfolded(variables[name], name, opened, recorder.limits) for name in names}
        return ',"changes":' + json.dumps(values)

    return changes
