"""Labelling in a child process, of which each Python process has its own."""

from __future__ import annotations

import functools
import multiprocessing
import os
import weakref
from collections.abc import Callable

from .child import Child, starting
from .node import semrole_command
from .transport import Reply, Request


class Local:
    def __init__(self, flags: tuple[str, ...], workers: int | None, timeout: float | None) -> None:
        self._flags, self._workers, self._timeout = flags, workers, timeout
        self._child: Child | None = None
        self._stop_child: Callable[[], object] = lambda: None
        # Two requests for each thread, so that none stands idle while Python reads an answer.
        self.window = 1 + 2 * (workers or os.cpu_count() or 1)

    def __reduce__(self) -> tuple[object, ...]:
        return _shared, (self._flags, self._workers, self._timeout)

    def send(self, request: Request) -> Reply:
        with starting:
            # A death is told once, even that of an idle child, before another is started.
            if self._child is None or self._child.has_failed_a_request:
                self._child = self._start()
            return self._child.send(request)

    def stop(self) -> None:
        with starting:
            stop_child, self._child = self._stop_child, None
        stop_child()

    def _start(self) -> Child:
        self._stop_child()
        # The processes of a pool already take a core each.
        workers = self._workers or (1 if multiprocessing.parent_process() else None)
        threads = ["--workers", str(workers)] if workers else []
        child = Child([*semrole_command(), "pipe", *self._flags, *threads], self._timeout)
        self._stop_child = weakref.finalize(self, child.stop)
        return child


@functools.lru_cache(maxsize=4)
def _shared(flags: tuple[str, ...], workers: int | None, timeout: float | None) -> Local:
    """A pool unpickles its function for every task, which must not load the model every time."""
    return Local(flags, workers, timeout)
