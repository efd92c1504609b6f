from __future__ import annotations

import os
from collections.abc import Generator, Mapping
from typing import TYPE_CHECKING, Any

from .batches import Source
from .errors import SemroleError, unavailable
from .local import Local
from .notebook import Sentences
from .options import EventOptions, LabelOptions, Settings, TableOptions
from .records import Event, Sentence
from .streams import Job
from .transport import Reply, Request, Transport

if TYPE_CHECKING:
    import pandas
    from typing_extensions import Self, Unpack

TIMEOUT_SECONDS = 300


def _take_transport(settings: dict[str, Any]) -> Transport:
    """Removes from the settings those that say where to label."""
    timeout = settings.pop("timeout", TIMEOUT_SECONDS)
    url, workers = settings.pop("url", None), settings.pop("workers", None)
    names = [name for name in ("model", "syntax", "lexicon") if name in settings]
    files = {name: os.fspath(settings.pop(name)) for name in names}
    engine = {name: settings.pop(name) for name in ("engine", "device") if name in settings}
    if url is None:
        if workers is not None and (not isinstance(workers, int) or workers < 1):
            raise SemroleError("BAD_OPTION", f"`workers` is {workers!r}; give a count from 1")
        # A child may be started later, in another folder. What is no file is a bundled name.
        flags = tuple(
            f"--{name}={os.path.abspath(file) if os.path.exists(file) else file}"
            for name, file in files.items()
        )
        flags += tuple(f"--{name}={choice}" for name, choice in engine.items())
        return Local(flags, workers, timeout)
    if files or engine or workers:
        name = next(iter({**files, **engine}), "workers")
        raise SemroleError(
            "BAD_OPTION", f"a server has its own `{name}`; give it or `url`, not both"
        )
    # urllib is slow to import.
    from .remote import Remote

    return Remote(url, timeout)


class Labeller:
    """Says who did what to whom. It starts at its first use; `load` starts it at once.

    Threads may share it. In another process, by fork or by pickle, it starts its own child.
    """

    def __init__(
        self, model: str | os.PathLike[str] | None = None, **settings: Unpack[Settings]
    ) -> None:
        given = {"model": model, **settings}
        # Only for `timeout` does None mean something other than the default.
        kept = {key: value for key, value in given.items() if value is not None or key == "timeout"}
        self._transport = _take_transport(kept)
        self._options = kept
        self._is_closed = False

    def label(self, source: Source, **options: Unpack[LabelOptions]) -> list[Sentence]:
        """The labelled sentences of a text, a record, a `Path`, or an iterable of them."""
        return Sentences(self.stream(source, **options))

    def stream(
        self, source: Source, **options: Unpack[LabelOptions]
    ) -> Generator[Sentence, None, None]:
        """As `label`, for a source of any length, which is read as the results are taken."""
        return self._answers(source, "jsonl", options)

    def events(
        self, source: Source, **options: Unpack[EventOptions]
    ) -> Generator[Event, None, None]:
        """Streams the events of a source. With `skip_invalid`, a failed sentence is a warning."""
        return self._answers(source, "events", options)

    def table(
        self, source: Source | pandas.DataFrame, **options: Unpack[TableOptions]
    ) -> pandas.DataFrame:
        """The command's table of events. A Series or DataFrame keeps its index and its columns."""
        # pandas is optional.
        from .tables import table_of

        return table_of(source, lambda each, rest: self._answers(each, "rows", rest), dict(options))

    def close(self) -> None:
        self._is_closed = True
        self._transport.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _send(self, request: Request) -> Reply:
        if not self._is_closed:
            reply = self._transport.send(request)
            if not self._is_closed:
                return reply
            # Another thread closed it meanwhile, and sending may have started a new child.
            self._transport.stop()
        raise unavailable("the labeller was closed; load another")

    def _start(self) -> Self:
        try:
            self._job("jsonl", {}).check()
        except BaseException:
            self.close()
            raise
        return self

    def _job(self, to: str, options: Mapping[str, object]) -> Job:
        given = {key: value for key, value in options.items() if value is not None}
        query = {"offsets": "codepoints", **self._options, **given, "to": to}
        return Job(query, self._send, self._transport.window)

    def _answers(
        self, source: Source, to: str, options: Mapping[str, object]
    ) -> Generator[Any, None, None]:
        return self._job(to, options).answers(source)


def load(model: str | os.PathLike[str] | None = None, **settings: Unpack[Settings]) -> Labeller:
    """Starts a labeller: `english` (the default), `english-fast`, a file, or a server's `url`."""
    return Labeller(model, **settings)._start()
