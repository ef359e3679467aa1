"""Numbers a program's objects in the order of their use.

An address in memory differs between machines, and between a traced and an untraced run. So would the order of a set of
nodes, and a tie that is broken by `id(node)`.
"""

import builtins

# Each object is kept alive, so that no other gets its address.
numbered = {}


def number_of(value):
    return numbered.setdefault(id(value), (len(numbered) + 1, value))[0]


class Numbered:
    __slots__ = ()

    def __hash__(self):
        inherited = super(Numbered, type(self)).__hash__
        return number_of(self) if inherited is object.__hash__ else inherited(self)


def number_objects(namespace, is_programs):
    """Gives the program its own `id`, and a hidden base to each of its classes that has no other."""
    build_class = builtins.__build_class__

    def build_numbered_class(body, name, *bases, **options):
        if bases in ((), (object,)) and is_programs(body.__globals__):
            bases = (Numbered,)
        return build_class(body, name, *bases, **options)

    builtins.__build_class__ = build_numbered_class
    namespace["id"] = number_of
