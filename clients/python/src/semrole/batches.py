"""Cuts the user's texts, records and paths into requests."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Union

from .items import Refusal, line_of, record_of, refuse_file_name

#: A text, a record, a path, a sentence's tokens, or what Stanza's `to_dict()` gives.
Item = Union[str, Mapping[str, Any], "os.PathLike[str]", Sequence[Any]]
Source = Union[str, Mapping[str, Any], "os.PathLike[str]", Iterable[Item]]

#: About one of the command's own batches of text.
BATCH_CHARACTERS = 24_000
#: An item that took this long to come is from a live source, whose next may take for ever.
SLOW_SECONDS = 0.1


@dataclass
class Batch:
    """It has lines of JSON, or else one path, or else the reason why one item cannot be sent."""

    #: The place of its first item in the source.
    start: int
    #: Plain strings are documents, and are split into sentences.
    is_text: bool = False
    lines: list[str] = field(default_factory=list)
    size: int = 0
    path: str | None = None
    refusal: str | None = None
    #: Whether its answers should be given before the source is asked for more.
    is_urgent: bool = False


def items_of(source: Source) -> Iterable[object]:
    if isinstance(source, str):
        refuse_file_name(source)
    if isinstance(source, (str, Mapping, os.PathLike)):
        return [source]
    if isinstance(source, (bytes, bytearray)) or not isinstance(source, Iterable):
        name = type(source).__name__
        raise TypeError(f"cannot label {name}; give a string, a dict, a Path, or several of them")
    if hasattr(source, "columns"):
        remedy = 'give a column or `.to_dict("records")`, or call `table`'
        raise TypeError(f"a table yields its headings; {remedy}")
    return source


def _batch_of(item: object, index: int, is_whole_source: bool) -> Batch:
    if isinstance(item, os.PathLike):
        return Batch(index, path=os.fsdecode(item), is_urgent=True)
    is_text = isinstance(item, str)
    try:
        line = line_of({"text": item} if is_text and is_whole_source else record_of(item, index))
    except Refusal as refusal:
        return Batch(index, refusal=str(refusal), is_urgent=True)
    return Batch(index, is_text, [line], len(line))


def batches_of(source: Source) -> Iterator[Batch]:
    """The source is read on the caller's thread, which a database cursor insists on.

    If it fails, what came before is given first.
    """
    batch = Batch(0)
    asked_at = time.monotonic()
    try:
        for index, item in enumerate(items_of(source)):
            is_slow = index == 0 or time.monotonic() - asked_at > SLOW_SECONDS
            new = _batch_of(item, index, item is source)
            if new.lines and new.is_text == batch.is_text and new.size <= BATCH_CHARACTERS:
                batch.lines += new.lines
                batch.size += new.size
            else:
                if batch.lines:
                    yield batch
                batch = new
            batch.is_urgent |= is_slow
            if batch.is_urgent or batch.size >= BATCH_CHARACTERS:
                yield batch
                batch = Batch(index + 1)
            asked_at = time.monotonic()
    except Exception:
        batch.is_urgent = True
        yield batch
        raise
    if batch.lines:
        yield batch
