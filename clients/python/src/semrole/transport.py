"""What a labeller needs of a child process or a server."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any, Protocol, Union

from .errors import SemroleError

#: On Windows, Ctrl-C is heard only between waits.
WAIT_SECONDS = 0.5

#: Some whole lines of JSON, or a notice of `progress` or of a `warning`.
Piece = Union[bytes, dict[str, Any]]


@dataclass
class Request:
    """The options of `POST /label`, and either its body of JSON Lines or a path to read."""

    query: Mapping[str, object]
    lines: str = ""
    path: str | None = None


class Reply:
    """The answer to one request, which another thread gives piece by piece."""

    def __init__(
        self,
        on_silence: Callable[[float], None] = lambda _seconds: None,
        on_taken: Callable[[], None] = lambda: None,
        on_abandoned: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_silence` is told, again and again, for how many seconds nothing has come."""
        self._on_silence, self._on_taken, self._on_abandoned = on_silence, on_taken, on_abandoned
        # Unlike a Future, this holds no lock that Ctrl-C or a fork could leave locked.
        self._pieces: SimpleQueue[Piece | SemroleError | None] = SimpleQueue()
        self.is_abandoned = False

    @classmethod
    def of(cls, lines: bytes) -> Reply:
        reply = cls()
        reply.add(lines)
        reply.end()
        return reply

    def add(self, piece: Piece) -> None:
        self._pieces.put(piece)

    def abandon(self) -> None:
        self.is_abandoned = True
        self._on_abandoned()

    def end(self, error: SemroleError | None = None) -> None:
        self._pieces.put(error)

    def next_piece(self) -> Piece | None:
        """None at the end."""
        silence = 0.0
        while True:
            try:
                piece = self._pieces.get(timeout=WAIT_SECONDS)
            except Empty:
                silence += WAIT_SECONDS
                self._on_silence(silence)
                continue
            if isinstance(piece, SemroleError):
                raise piece
            if isinstance(piece, bytes):
                self._on_taken()
            return piece


class Transport(Protocol):
    #: How many requests keep it busy.
    window: int

    def send(self, request: Request) -> Reply:
        """It does not wait."""

    def stop(self) -> None:
        """Frees what it holds. A later request starts it anew."""
