"""Keeps a transport busy with a source of any length, and gives its answers in order."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable, Generator, Iterator
from typing import Any

from .batches import Batch, Source, batches_of
from .transport import Reply


def _answers_in(reply: Reply) -> Iterator[dict[str, Any]]:
    for piece in iter(reply.next_piece, None):
        # One call parses them faster than one for each line.
        yield from json.loads(b"[%b]" % piece.rstrip().replace(b"\n", b","))


def stream_answers(
    source: Source, send: Callable[[Batch], Reply], window: int
) -> Generator[tuple[int, dict[str, Any]], None, None]:
    """Gives each answer with the place in the source at which its batch starts."""
    waiting: deque[tuple[int, Reply]] = deque()

    def leave_waiting(count: int) -> Iterator[tuple[int, dict[str, Any]]]:
        while len(waiting) > count:
            start, reply = waiting[0]
            for answer in _answers_in(reply):
                yield start, answer
            waiting.popleft()

    try:
        for batch in batches_of(source):
            if batch.lines:
                waiting.append((batch.start, send(batch)))
            yield from leave_waiting(0 if batch.is_urgent else window - 1)
        yield from leave_waiting(0)
    finally:
        for _, reply in waiting:
            reply.is_abandoned = True
