"""Runs programs on mazes under the real Python. plain-runs.js describes the input and the output."""

import ast
import io
import json
import sys

job = json.load(sys.stdin)
stdout = sys.stdout


class Endless(BaseException):
    pass


def tick():
    global ticks
    ticks += 1
    if ticks > job["limit"]:
        raise Endless


def counted(source):
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.While, ast.For, ast.FunctionDef)):
            node.body.insert(0, ast.parse("tick()").body[0])
    return compile(tree, "program", "exec")


def run(code, maze):
    global ticks
    ticks = 0
    lines, text = maze["lines"], "\n".join(maze["lines"]) + "\n"

    def passages(cell):
        row, col = cell
        near = ((row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1))
        return [(r, c) for r, c in near if 0 <= r < len(lines) and 0 <= c < len(lines[0]) and lines[r][c] != "#"]

    names = {
        "tick": tick,
        "open": lambda name: io.StringIO(text),
        "grid": [list(line) for line in lines],
        "start": tuple(maze["start"]),
        "goal": tuple(maze["goal"]),
        "goals": {tuple(maze["goal"])},
        "passages": passages,
        "cost": lambda cell: maze["costs"][cell[0]][cell[1]],
    }
    sys.stdin, sys.stdout = io.StringIO(text), io.StringIO()
    exec(code, names)
    return eval(job["call"], names) if "call" in job else sys.stdout.getvalue().strip()


def results(source):
    try:
        code = counted(source)
    except SyntaxError:
        return None
    found = []
    for maze in job["mazes"]:
        try:
            found.append({"answer": run(code, maze)})
        except Endless:
            return found + [{"isEndless": True}]
        except Exception:
            found.append({"isError": True})
    return found


json.dump([results(source) for source in job["sources"]], stdout)
