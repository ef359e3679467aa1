"""Connects run.py to the worker (index.ts). Only Pyodide has this module."""

import gc
import json
import random
import warnings
from os import O_RDWR, open as open_descriptor, read, write
from pathlib import Path

from . import event_loop
from .run import run_task

FOLDER = Path(__file__).parent
DEVICE = open_descriptor(FOLDER / "device", O_RDWR)
# Each run compiles its imports anew. Solvers often use these modules, and Pyodide does not load them itself.
PRELOADED = ("argparse", "csv", "queue")


def prepare():
    """Runs once, before the memory snapshot from which every run begins."""
    for name in PRELOADED:
        __import__(name)
    event_loop.install()
    warnings.simplefilter("ignore")
    gc.collect()


def send(batch):
    write(DEVICE, batch.encode(errors="replace"))


def has_stack_room():
    return bool(read(DEVICE, 1))


def run():
    random.seed()  # The host decides whether the seed is new.
    run_task(*json.loads((FOLDER / "task.json").read_bytes()), send, has_stack_room)
