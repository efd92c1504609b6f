"""What a labeller needs of a child process or a server."""

from __future__ import annotations

from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Protocol

from .errors import SemroleError

#: On Windows, Ctrl-C is heard only between waits.
WAIT_SECONDS = 0.5


class Reply:
    """The answer to one request, which another thread gives piece by piece."""

    def __init__(self, on_silence: Callable[[float], None] | None = None) -> None:
        """`on_silence` is told, again and again, for how many seconds nothing has come."""
        self._on_silence = on_silence
        # Unlike a Future, this holds no lock that Ctrl-C or a fork could leave locked.
        self._pieces: SimpleQueue[bytes | SemroleError | None] = SimpleQueue()
        self.is_abandoned = False

    def add(self, piece: bytes) -> None:
        self._pieces.put(piece)

    def end(self, error: SemroleError | None = None) -> None:
        self._pieces.put(error)

    def next_piece(self) -> bytes | None:
        """Some whole lines of JSON, or None at the end."""
        silence = 0.0
        while True:
            try:
                piece = self._pieces.get(timeout=WAIT_SECONDS)
            except Empty:
                silence += WAIT_SECONDS
                if self._on_silence:
                    self._on_silence(silence)
                continue
            if isinstance(piece, SemroleError):
                raise piece
            return piece


class Transport(Protocol):
    #: How many requests keep it busy.
    window: int

    def send(self, query: str, lines: str) -> Reply:
        """Asks for what `POST /label?query` answers to these JSON Lines. It does not wait."""

    def stop(self) -> None:
        """Frees what it holds. A later request starts it anew."""
