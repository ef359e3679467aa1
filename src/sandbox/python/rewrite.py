"""Compiles a program so that accesses.py sees what it does with its collections.

The rewriting only wraps an operand in a call: `maze[r]` becomes `<items>(maze, "maze")[r]`. So each expression is still
evaluated once, in the same order and on the same line. The names are built-ins that no program can spell.
"""

import ast

METHODS = {"add", "append", "appendleft", "discard", "extend", "extendleft", "get", "get_nowait", "insert", "pop"}
METHODS |= {"popleft", "put", "put_nowait", "remove", "setdefault", "clear", "reverse", "sort", "update"}
METHODS |= {"items", "values"}
HEAP_FUNCTIONS = {"heappush", "heappop"}
# Calls that change no collection. If the program has a function of such a name, the tracer sees it run.
PURE_FUNCTIONS = {"abs", "enumerate", "int", "isinstance", "len", "range", "str"}
LITERALS = (ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict, ast.JoinedStr)
LEAVES = (ast.Constant, ast.Name, ast.expr_context, ast.operator, ast.cmpop, ast.pattern, getattr(ast, "TypeAlias", ()))
# A program can read its annotations as text.
SKIPPED_FIELDS = ("annotation", "returns", "type_params")
# Trees are kept until the snapshot is restored, because freeing a deep one can overflow the browser's stack.
trees = []


def name_of(node):
    match node:
        case ast.Name():
            return node.id
        case ast.Attribute():
            return f"{name_of(node.value)}.{node.attr}"
        case ast.Subscript():
            return f"{name_of(node.value)}[{name_of(node.slice)}]"
        case ast.Call():
            return f"{name_of(node.func)}()"
    return "…"


def wrapped(hook, node, *more):
    place = {key: getattr(node, key) for key in ("lineno", "col_offset", "end_lineno", "end_col_offset")}
    more = [each if isinstance(each, ast.AST) else ast.Constant(each, **place) for each in more]
    return ast.Call(ast.Name(f"<{hook}>", ast.Load(), **place), [node, *more], [], **place)


class Rewriter:
    def __init__(self, tree):
        self.changing_lines = set()  # the lines that may change a collection or an object
        self.heap_functions = set(HEAP_FUNCTIONS)
        self.class_name = ""
        self.has_own_enumerate = any(getattr(node, "name", None) == "enumerate" for node in tree.body)

    def visit(self, node, is_traced, parent=None):
        """Code that is not traced is left as it is, because it has no moments that could hold its accesses."""
        kind, class_name = type(node), self.class_name
        if kind is ast.ImportFrom:
            self.heap_functions |= {each.asname for each in node.names if each.name in HEAP_FUNCTIONS and each.asname}
        elif kind is ast.ClassDef:
            is_traced, self.class_name = False, node.name.lstrip("_")
        elif kind in (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda):
            is_traced = True
        if self.may_change(node):
            self.changing_lines.update(range(node.lineno, node.end_lineno + 1))
        # The hook is chosen first, while the names below it are still as the program wrote them.
        hook = is_traced and self.hook_for(node, parent)
        for field in node._fields:
            children = getattr(node, field, None) if field not in SKIPPED_FIELDS else None
            for child in children if type(children) is list else (children,):
                if isinstance(child, ast.AST) and not isinstance(child, LEAVES):
                    self.visit(child, is_traced, node)
        self.class_name = class_name
        if hook:
            owner, field, name, *more = hook
            operand = getattr(owner, field)
            if type(operand) is list:
                operand[0] = wrapped(name, operand[0], *more)
            else:
                setattr(owner, field, wrapped(name, operand, *more))

    def may_change(self, node):
        kind = type(node)
        if kind is ast.Call:
            return getattr(node.func, "id", None) not in PURE_FUNCTIONS
        if kind is ast.Subscript or kind is ast.Attribute:
            return type(node.ctx) is not ast.Load
        return kind is ast.AugAssign

    def hook_for(self, node, parent):
        """The node and field that hold the operand to wrap, then the hook's name and its further arguments."""
        match node:
            case ast.Subscript(value=operand) if not isinstance(operand, LITERALS):
                name = name_of(operand)
                is_assigned = type(parent) is ast.Assign and parent.value is node
                holder = name_of(parent.targets[0]) if is_assigned else None
                return node, "value", "items", name, holder
            case ast.Attribute(value=operand, attr=field) if not isinstance(operand, LITERALS):
                if type(parent) is ast.Call and parent.func is node:
                    return field in METHODS and (node, "value", "method", field, name_of(operand))
                if self.class_name and field.startswith("__") and not field.endswith("__"):
                    field = f"_{self.class_name}{field}"
                if type(node.ctx) is ast.Load:
                    return node, "value", "field", field
                return type(node.ctx) is ast.Store and (node, "value", "set field", field)
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[operand]) if not isinstance(operand, LITERALS):
                return node, "comparators", "members", name_of(operand)
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in self.heap_functions:
                return node, "func", "heap"
            case ast.AugAssign(target=ast.Name(id=name), op=ast.Add(), value=ast.List() | ast.ListComp()):
                return node, "value", "joining", ast.copy_location(ast.Name(name, ast.Load()), node.value)
            case ast.For() | ast.comprehension():
                match node.target, node.iter:
                    case ast.Name(id=holder), ast.Name() | ast.Attribute():
                        return node, "iter", "rows", name_of(node.iter), holder
                    case ast.Tuple(elts=[_, ast.Name(id=holder)]), ast.Call(ast.Name("enumerate"), [operand, *_]):
                        if not self.has_own_enumerate and type(operand) is not ast.Starred:
                            return node.iter, "args", "rows", name_of(operand), holder


def compile_traced(source, file, is_main):
    """Gives the code, and the lines that may change a collection or an object."""
    tree = ast.parse(source, file)
    trees.append(tree)
    rewriter = Rewriter(tree)
    try:
        rewriter.visit(tree, is_main)
        return compile(tree, file, "exec", dont_inherit=True), rewriter.changing_lines
    except RecursionError:  # An expression is nested too deeply to rewrite, so its file runs without accesses.
        return compile(source, file, "exec", dont_inherit=True), range(len(source) + 1)
