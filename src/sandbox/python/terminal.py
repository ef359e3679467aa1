"""A program's standard input and output. sandbox/javascript/terminal.ts follows the same rules."""

import io
import re

MAX_READS_PAST_END = 100
# Output that ends like this is a question: an open line, or a line that asks for something.
QUESTION = re.compile(r"(\S[ \t]*|[?:>？：]\s*|\b(enter|type|input|choose|press)\b.*\s*)\Z", re.IGNORECASE)
MAX_QUESTION_LENGTH = 200


class Output(io.RawIOBase):
    def __init__(self, on_write):
        self.on_write = on_write

    def writable(self):
        return True

    def write(self, data):
        self.on_write(bytes(data).decode(errors="replace"))
        return len(data)


class Input(io.RawIOBase):
    """Gives the task's input, or else the maze. If the task has `answers`, a read with a prompt waits for the student."""

    def __init__(self, task, supply_maze, recorder):
        self.task, self.supply_maze, self.recorder = task, supply_maze, recorder
        self.asks = "answers" in task
        self.answers = task.get("answers", [])[::-1]
        self.data = self.buffer_of(task["input"]) if "input" in task else None
        self.is_made_up = self.has_prompt = False
        self.printed = ""  # the end of the output since the last read
        self.reads_past_end = 0

    def buffer_of(self, text):
        """None stands for the maze."""
        return io.BytesIO((self.supply_maze({"from": "input"}) if text is None else text).encode(errors="replace"))

    def readable(self):
        return True

    def print(self, text):
        self.printed = (self.printed + text)[-MAX_QUESTION_LENGTH:]
        self.recorder.write(text)

    def input(self, prompt="", read=input):
        self.has_prompt = bool(str(prompt).strip())
        return read(prompt)

    def readinto(self, buffer):
        is_prompted = self.asks and (self.has_prompt or bool(QUESTION.search(self.printed)))
        if is_prompted and (self.is_made_up or not self.data):
            self.data, self.is_made_up = io.BytesIO(), False
        elif not self.data:
            self.data, self.is_made_up = self.buffer_of(None), True
        line = self.take(len(buffer))
        if not line and self.answers and (is_prompted or not self.answers[-1]["isForPrompt"]):
            self.data, self.is_made_up = self.buffer_of(self.answers.pop().get("text")), False
            line = self.take(len(buffer))
        if is_prompted and not line:
            self.recorder.halt("waiting")
        if is_prompted and self.printed[-1:] not in ("", "\n"):
            self.recorder.write("\n")
        self.printed, self.has_prompt = "", False
        if not line:
            self.reach_end()
        buffer[: len(line)] = line
        return len(line)

    def take(self, length):
        """Each line may have a prompt of its own, so a run that asks does not read ahead."""
        if not self.asks:
            return self.data.read(length)
        line = self.data.readline(length - 1)
        # Without an end to the last line, Python would read on, and take the next answer as a part of it.
        is_last = line and len(line) < length - 1 and not line.endswith(b"\n")
        return line + b"\n" if is_last and self.answers else line

    def reach_end(self):
        if self.asks and not self.is_made_up:
            self.recorder.note({"kind": "input-ended"})
        self.reads_past_end += 1
        if self.reads_past_end > MAX_READS_PAST_END:  # The program keeps asking for a valid answer.
            self.recorder.halt("needs-input")
