"""Keeps a transport busy with a source of any length, and gives its answers in order."""

from __future__ import annotations

import json
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from typing import Any

from . import surrogates
from .batches import Batch, Source, batches_of
from .errors import RecordError, code_and_message
from .progress import Progress
from .transport import Reply, Request

#: A user's own field may be called `error`, so a failure is known by the field that it lacks.
RESULT_FIELDS = {"jsonl": "propositions", "events": "lemma", "rows": "lemma", "allennlp": ""}


class Job:
    """One call's way from its source to its answers."""

    def __init__(
        self, query: dict[str, object], send: Callable[[Request], Reply], window: int
    ) -> None:
        self._skips_invalid = bool(query.pop("skip_invalid", False))
        self._wants_progress = query.pop("progress", None)
        self._query, self._send, self._window = query, send, window
        self._waiting: deque[tuple[Batch, Reply]] = deque()

    def check(self) -> None:
        """Asks about nothing, which brings out any fault of the set-up or the options."""
        for _ in iter(self._send(Request(self._query)).next_piece, None):
            pass

    def answers(self, source: Source) -> Generator[Any, None, None]:
        progress = Progress(source, self._wants_progress)
        try:
            for batch in batches_of(source):
                if batch.lines or batch.path is not None or batch.refusal:
                    self._waiting.append((batch, self._ask(batch)))
                yield from self._leave_waiting(0 if batch.is_urgent else self._window - 1, progress)
            yield from self._leave_waiting(0, progress)
        finally:
            progress.close()
            for _, reply in self._waiting:
                reply.abandon()

    def _hides_surrogates(self, batch: Batch) -> bool:
        counts_as_python = self._query["offsets"] == "codepoints"
        return counts_as_python and any(map(surrogates.SURROGATE.search, batch.lines))

    def _ask(self, batch: Batch) -> Reply:
        if batch.refusal:
            error = {"code": "BAD_RECORD", "message": batch.refusal, "line": 1}
            return Reply.of(json.dumps({"id": batch.start, "text": "", "error": error}).encode())
        if batch.path is not None:
            return self._send(Request(self._query, path=batch.path))
        spell = surrogates.hidden if self._hides_surrogates(batch) else surrogates.escaped
        query = {**({"split": True} if batch.is_text else {}), **self._query}
        return self._send(Request(query, spell("\n".join(batch.lines))))

    def _leave_waiting(self, count: int, progress: Progress) -> Iterator[Any]:
        while len(self._waiting) > count:
            batch, reply = self._waiting[0]
            while (piece := reply.next_piece()) is not None:
                if isinstance(piece, bytes):
                    yield from self._answers_in(piece, batch)
                elif "progress" in piece:
                    progress.reach(batch.start + (piece["progress"]["share"] or 0))
            progress.reach(batch.start + max(len(batch.lines), 1))
            self._waiting.popleft()

    def _answers_in(self, piece: bytes, batch: Batch) -> Iterator[Any]:
        lines = piece.decode().rstrip("\n")
        if self._hides_surrogates(batch):
            lines = surrogates.restored(lines)
        to = str(self._query["to"])
        # One call parses them faster than one for each line.
        for answer in json.loads("[" + lines.replace("\n", ",") + "]"):
            if "error" in answer and isinstance(answer, dict) and RESULT_FIELDS[to] not in answer:
                self._fail(answer, batch, is_in_output=to == "jsonl")
                if to != "jsonl":
                    continue
            yield answer

    def _fail(self, answer: dict[str, Any], batch: Batch, is_in_output: bool) -> None:
        """Raises, or with `skip_invalid` makes sure that the user hears of it."""
        failure = answer["error"]
        code, message = code_and_message(failure)
        if batch.path is None:
            failure["line"] += batch.start
            error = RecordError(code, message, failure["line"] - 1)
        else:
            error = RecordError(code, _placed(message, answer), batch.start)
        if not self._skips_invalid:
            raise error
        if not is_in_output:
            warnings.warn(str(error), stacklevel=5)


def _placed(message: str, answer: Mapping[str, Any]) -> str:
    place = ":".join(str(answer[name]) for name in ("file", "line") if answer.get(name))
    return message if message.startswith(place) else f"{place}: {message}"
