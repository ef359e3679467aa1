"""Runs the module of maze_animator that the first argument names. The folder of this file is not the program's."""

import sys
from importlib import import_module
from os.path import dirname

startup_modules = set(sys.modules)
sys.path.insert(0, dirname(__file__))
main = import_module("maze_animator." + sys.argv[1]).main
sys.path[:] = [path for path in sys.path if path != dirname(__file__)]
main(startup_modules, *sys.argv[2:])
