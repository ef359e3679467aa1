"""Lets a program import the task's other files."""

import sys
from importlib.machinery import ModuleSpec

from .values import OPENED_MODULES


class Modules:
    """A finder and loader for `sys.meta_path`. `compile_module` takes a source, its path and its file's name."""

    def __init__(self, files, folder, compile_module):
        self.files, self.folder, self.compile_module = files, folder, compile_module

    def install(self):
        sys.meta_path.insert(0, self)
        # A file such as queue.py takes the place of the module that was loaded before the run.
        for path in self.files:
            if path.endswith(".py") and path != f"{self.folder}/program.py":
                sys.modules.pop(path.removeprefix(f"{self.folder}/").removesuffix(".py"), None)

    def owns(self, namespace):
        return type(namespace) is dict and namespace.get("__loader__") is self

    def find_spec(self, name, *_):
        path = f"{self.folder}/{name.replace('.', '/')}"
        if f"{path}.py" in self.files:
            return ModuleSpec(name, self, origin=f"{path}.py")
        if any(each.startswith(f"{path}/") and each.endswith(".py") for each in self.files):
            return ModuleSpec(name, self, origin=f"{path}/__init__.py", is_package=True)

    def create_module(self, _spec):
        return None

    def exec_module(self, module):
        path = module.__file__ = module.__spec__.origin
        source = self.files.get(path, "").removeprefix("\ufeff")
        OPENED_MODULES.add(module.__name__)
        exec(self.compile_module(source, path, self.name_of(path)), vars(module))

    def name_of(self, path):
        """The task's name for the file at this path, or None if it is not one of the task's."""
        return path.removeprefix(f"{self.folder}/") if path in self.files else None
