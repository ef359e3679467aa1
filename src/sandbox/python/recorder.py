"""Gathers what happens into Batches (judge/program/record.ts), and keeps the run within its limits."""

import json
import re
from time import monotonic

from .grids_and_paths import Grids

SECONDS_PER_BATCH = 0.05
MOMENTS_PER_CHECK = 64
# The page refuses a batch that is four times as long as this.
MAX_TABLES_LENGTH = 4_000_000
TERMINAL_CODES = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|c)")


class Halt(BaseException):
    """Unwinds a program whose ending has been sent."""


class Reporter:
    """What traced and untraced runs both report."""

    def __init__(self, limits, send):
        self.limits, self.send = limits, send
        self.notes, self.noted = [], []
        self.output, self.output_length = [], 0
        self.has_ended = False

    def note(self, note):
        if note not in self.noted and len(self.noted) < 100:
            self.noted.append(note)
            self.notes.append(note)

    def halt(self, kind):
        self.end({"kind": kind, **self.place()})
        raise Halt

    def place(self):
        return {"line": self.line}


class Recorder(Reporter):
    def __init__(self, limits, send):
        super().__init__(limits, send)
        self.grids = Grids(limits["cells"])
        self.moments, self.paths, self.tables, self.accesses = [], [], [], []
        self.tables_length = 0
        self.count = self.count_sent = 0
        self.line, self.file = 1, ""
        self.digest = 0  # a hash of the moments since the digest was last cleared
        self.began = self.sent_at = monotonic()

    def add(self, kind, line, file, rest=""):
        """`file` and `rest` are the moment's other fields as JSON, each after a comma."""
        if self.output:
            rest += ',"output":' + json.dumps(TERMINAL_CODES.sub("", "".join(self.output)))
            self.output.clear()
        moment = f'{{"kind":"{kind}","line":{line}{file}{rest}'
        self.digest ^= hash(moment)
        if self.accesses:
            moment += ',"accesses":[' + ",".join(self.accesses) + "]"
            self.accesses.clear()
        self.moments.append(moment + "}")
        self.line, self.file = line, file
        self.count += 1
        if not self.count % MOMENTS_PER_CHECK and not self.has_ended:
            self.check()

    def place(self):
        return json.loads(f'{{"line":{self.line}{self.file}}}')

    def add_table(self, fields):
        if self.tables_length + len(fields) > MAX_TABLES_LENGTH and not self.has_ended:
            self.flush([])
        if len(fields) <= 3 * MAX_TABLES_LENGTH:
            self.tables.append(f'{{"moment":{self.count},{fields}}}')
            self.tables_length += len(fields)

    def check(self):
        now = monotonic()
        if self.count + MOMENTS_PER_CHECK >= self.limits["moments"]:
            self.halt("too-long")
        if now - self.began > self.limits["seconds"]:
            self.halt("timeout")
        if now - self.sent_at > SECONDS_PER_BATCH:
            self.flush(self.grids.take(self.count_sent))

    def write(self, text):
        if self.has_ended:
            raise Halt
        room = self.limits["outputLength"] - self.output_length
        self.output.append(text[:room])
        self.output_length += len(text)
        if len(text) > room:
            self.halt("too-loud")

    def flush(self, grids, **more):
        rest = json.dumps({"grids": grids, "paths": self.paths, "notes": self.notes, **more})
        self.send('{"moments":[' + ",".join(self.moments) + '],"tables":[' + ",".join(self.tables) + "]," + rest[1:])
        self.moments, self.tables, self.paths, self.notes = [], [], [], []
        self.tables_length = 0
        self.sent_at, self.count_sent = monotonic(), self.count

    def end(self, ending):
        if self.has_ended:
            return
        self.has_ended = True
        if self.output or self.accesses:
            self.add("line", self.line, self.file)
        self.flush(self.grids.take(self.count + 1), ending=ending)
