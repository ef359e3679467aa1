"""An event loop for asyncio in which waiting takes no time. Pyodide's own loop needs the browser's timers."""

import asyncio


class InstantLoop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self.now = 0
        self._selector = self

    def time(self):
        return self.now

    def select(self, seconds):
        if seconds is None:
            raise RuntimeError("every task is waiting for another, so the program cannot go on")
        self.now += seconds

    def _process_events(self, _events):
        pass

    def _write_to_self(self):
        pass


def install():
    asyncio._set_running_loop(None)
    asyncio.run, asyncio.sleep = asyncio.runners.run, asyncio.tasks.sleep
    asyncio.new_event_loop = asyncio.events.new_event_loop = InstantLoop
    asyncio.set_event_loop(InstantLoop())
