"""The names that our listings use without defining them. A cell is a tuple: (row, col)."""

import re
import symtable
from collections import deque
from heapq import heappop, heappush
from itertools import count

# A program that uses none of these names gets no provided names, so a forgotten `visited` or import stays an error.
MAZE_NAMES = {"start", "goals", "passages", "around"}
VARIABLES = {"grid", "start", "goal", "goals", "visited", "came_from"}


def undefined_names(source):
    """The global names that a program reads and never sets."""
    read, bound = set(), set()
    top = symtable.symtable(source, "program", "exec")
    tables = [top]
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            if table is top or symbol.is_global():
                if symbol.is_assigned() or symbol.is_imported():
                    bound.add(symbol.get_name())
                elif symbol.is_referenced():
                    read.add(symbol.get_name())
    return read - bound


class Provided:
    """Decides which names the program and the task's call get."""

    def __init__(self, task, source, call, namespace, has_own_maze):
        self.namespace = namespace
        self.words_of_call = set(re.findall(r"\w+", call))
        self.in_call = undefined_names(f"({call}\n)") if call else set()
        self.in_program = undefined_names(source)
        call_uses_maze = self.in_call & (MAZE_NAMES | VARIABLES)
        if not self.in_program & MAZE_NAMES and (has_own_maze or "grid" not in self.in_program):
            self.in_program &= {"goal"} if call_uses_maze else set()
        self.is_used = bool(self.in_program or call_uses_maze)
        # Whatever the top level then searches is an example of its own.
        self.is_only_for_call = bool(call_uses_maze) and not self.in_program
        self.uses_grid = "grid" in self.in_program | self.in_call
        tiles = task.get("tiles", {}) if self.uses_grid else {}
        self.world, self.rows = tiles.get("world", task["world"]), tiles.get("rows", [])
        self.names = self.make_names() if self.is_used or call else {}

    def make_names(self):
        return names_for(self.world, self.rows, self.namespace)

    def for_program(self):
        return {name: value for name, value in self.names.items() if name in self.in_program}

    def for_call(self, called):
        """`called` names the functions that have run. If the call runs one again, its search must begin afresh."""
        if called & self.words_of_call:
            self.names = self.make_names()
            self.namespace.update(self.for_program())
        names = self.names | {"grid": list(map(list, self.rows))}
        wanted = self.in_call - (self.namespace.keys() - VARIABLES)
        return {name: value for name, value in names.items() if name in wanted}


def names_for(world, rows, namespace):
    places = list(map(tuple, world["places"]))
    numbers = {place: number for number, place in enumerate(places)}
    goals = [places[goal] for goal in world["goals"]]
    came_from = {}

    def number_of(cell):
        if tuple(cell) not in numbers:
            raise ValueError(f"{cell} is not a cell of the maze")
        return numbers[tuple(cell)]

    def passages(cell):
        return [places[number] for number in world["passages"][number_of(cell)]]

    def path_to(cell):
        parents, path = namespace.get("came_from", came_from), []
        while cell is not None:
            if len(path) > len(places):
                raise ValueError("came_from leads round in a circle")
            path.append(cell)
            cell = parents.get(cell)
        return path[::-1]

    def cost(cell):
        return world["costs"][number_of(cell)]

    def move_length(cell, nxt):
        return world.get("diagonal", 1) if cell[0] != nxt[0] and cell[1] != nxt[1] else 1

    def estimate(cell):
        if "estimates" in world:
            return world["estimates"][number_of(cell)]
        return min(sum(abs(a - b) for a, b in zip(cell, goal)) for goal in goals)

    def around(cell):
        if "around" in world:
            return list(map(tuple, world["around"][number_of(cell)]))
        row, col, *level = cell
        near = [(row + down, col + right, *level) for down, right in ((-1, 0), (1, 0), (0, 1), (0, -1))]
        return near + [(row, col, each + up) for each in level for up in (1, -1)]

    def outside(cell):
        return tuple(cell) not in numbers

    def wall(prev, cell):
        return prev is not None and cell not in passages(prev)

    names = {"start": places[world["start"]], "goals": set(goals), "visited": set(), "came_from": came_from}
    names |= {"grid": list(map(list, rows)), "goal": goals[0] if goals else None}
    for each in (passages, path_to, cost, move_length, estimate, around, outside, wall, deque, heappush, heappop, count):
        names[each.__name__] = each
    return names
