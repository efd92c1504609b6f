"""One `semrole pipe` process. Its protocol is described in docs/cli.md."""

from __future__ import annotations

import contextlib
import io
import itertools
import json
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from queue import SimpleQueue
from typing import cast

from .errors import SemroleError, code_and_message, unavailable
from .node import environment
from .options import query_of
from .transport import Reply, Request

EXIT_SECONDS = 10
LAST_WORDS_BYTES = 2000
#: How many pieces of a path's answer may wait for Python, so that memory stays flat.
PIECES_AHEAD = 16

#: Held to start a child and to fork, so that no fork inherits pipes that it does not know of.
starting = threading.RLock()
_running: set[Child] = set()


class Child:
    """Two threads of its own write and read, so a caller can leave at any time and do no harm."""

    def __init__(self, command: Sequence[str], timeout: float | None) -> None:
        self.failure: SemroleError | None = None
        self.has_failed_a_request = False
        self._timeout = timeout
        self._folder = os.getcwd()
        self._heard_at = time.monotonic()
        self._ids = itertools.count()
        self._replies: dict[int, Reply] = {}
        self._requests: SimpleQueue[dict[str, object] | None] = SimpleQueue()
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        with starting:
            # In a session of its own it outlives a terminal's Ctrl-C, as a notebook's user expects.
            # It cannot outlive Python, whose end closes its pipes.
            self._process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                start_new_session=True,
                env=environment(),
            )
            self._input = cast(io.FileIO, self._process.stdin)
            self._output = io.BufferedReader(cast(io.FileIO, self._process.stdout))
            _running.add(self)
        for work in (self._write, self._read):
            threading.Thread(target=work, name="semrole", daemon=True).start()

    def send(self, request: Request) -> Reply:
        number = next(self._ids)

        def ask_for_more() -> None:
            if request.path is not None:
                self._requests.put({"id": number, "more": 1})

        def give_up() -> None:
            if self._replies.pop(number, None):
                self._requests.put({"id": number})

        reply = self._replies[number] = Reply(self._check_silence, ask_for_more, give_up)
        self._requests.put({"id": number, "query": query_of(request.query), **self._body(request)})
        if self.failure:
            self._fail(self.failure)
        return reply

    def stop(self, reason: str = "the labeller was closed; load another") -> None:
        self._fail(unavailable(reason))
        # It holds nothing that needs saving.
        self._process.kill()
        self._wait()

    def disown(self) -> None:
        """In a forked process, lets go of the pipes, which would keep the parent's child alive."""
        for file in (self._input, self._output.raw, self._log):
            file.close()
        self._process.returncode = 0
        self._fail(unavailable("this stream was begun before a fork; begin it in the new process"))
        self.has_failed_a_request = True

    def _body(self, request: Request) -> dict[str, object]:
        if request.path is None:
            return {"lines": request.lines}
        # Rows name a file as it was given, unless Python has since moved to another folder.
        path = request.path if os.getcwd() == self._folder else os.path.abspath(request.path)
        return {"paths": [path], "credit": PIECES_AHEAD}

    def _wait(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(EXIT_SECONDS)
        return self._process.returncode

    def _fail(self, failure: SemroleError) -> None:
        self.failure = failure = self.failure or failure
        self._requests.put(None)
        for number in list(self._replies):
            if reply := self._replies.pop(number, None):
                self.has_failed_a_request = True
                reply.end(SemroleError(failure.code, failure.message))

    def _check_silence(self, seconds: float) -> None:
        if self._timeout and min(seconds, time.monotonic() - self._heard_at) >= self._timeout:
            self.stop(f"semrole gave no answer for {self._timeout} seconds; raise `timeout`")

    def _write(self) -> None:
        # The reader tells of a broken pipe.
        with contextlib.suppress(OSError), self._input:
            for request in iter(self._requests.get, None):
                rest = memoryview(f"{json.dumps(request)}\n".encode())
                while rest:
                    rest = rest[self._input.write(rest) :]

    def _read(self) -> None:
        try:
            for line in self._output:
                self._take(line)
        except (ValueError, KeyError, TypeError):
            self.stop(f"Node printed {line[:80]!r} among semrole's answers; check NODE_OPTIONS")
        except EOFError:
            pass
        finally:
            self._fail(unavailable(self._cause_of_death()))
            with starting:
                self._output.close()
                self._log.close()
                _running.discard(self)

    def _take(self, line: bytes) -> None:
        if not line.endswith(b"\n"):
            raise EOFError
        header = json.loads(line)
        number, size = header["id"], header.get("bytes", 0)
        piece = self._output.read(size)
        if len(piece) < size:
            raise EOFError
        self._heard_at = time.monotonic()
        goes_on = piece or "progress" in header or "warning" in header
        reply = self._replies.get(number) if goes_on else self._replies.pop(number, None)
        if reply is None:
            return
        if goes_on:
            reply.add(piece or header)
        else:
            error = header.get("error")
            reply.end(SemroleError(*code_and_message(error)) if error else None)

    def _cause_of_death(self) -> str:
        status = self._wait()
        cause = f"exited with {status}"
        if status is not None and status < 0:
            cause = f"was ended by signal {-status} ({signal.strsignal(-status)})"
        self._log.seek(0)
        last_words = self._log.read(LAST_WORDS_BYTES).decode(errors="replace").strip()
        return f"semrole's process {cause}; the next call starts another\n{last_words}".strip()


def _after_fork() -> None:
    # They stay in the set: freeing a reader takes a lock that a thread of the parent's may hold.
    for child in _running:
        child.disown()
    starting.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=starting.acquire, after_in_parent=starting.release, after_in_child=_after_fork
    )
