"""Cuts the user's texts and records into requests."""

from __future__ import annotations

import datetime
import json
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Union

from .errors import RecordError

#: A text, a record, a sentence's tokens, or what Stanza's `to_dict()` gives.
Item = Union[str, Mapping[str, Any], Sequence[Any]]
Source = Union[str, Mapping[str, Any], Iterable[Item]]

#: About one of the command's own batches of text.
BATCH_CHARACTERS = 24_000
#: An item that took this long to come is from a live source, whose next may take for ever.
SLOW_SECONDS = 0.1


@dataclass
class Batch:
    #: The place of its first item in the source.
    start: int
    #: Plain strings are documents, and are split into sentences.
    is_text: bool
    lines: list[str] = field(default_factory=list)
    size: int = 0
    #: Whether its answers should be given before the source is asked for more.
    is_urgent: bool = False


def _plain(value: object) -> object:
    """What data frames hold besides JSON's types."""
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}")


_encode = json.JSONEncoder(default=_plain, allow_nan=False, separators=(",", ":")).encode


def _record_of(item: object, index: int) -> object:
    """What has no fields of its own gets its place as its `id`."""
    if isinstance(item, str):
        return {"id": index, "text": item}
    if not isinstance(item, dict) and hasattr(item, "tolist"):
        item = item.tolist()
    if isinstance(item, (list, tuple)) and all(isinstance(token, str) for token in item):
        return {"id": index, "tokens": item}
    return item


def _line_of(record: object, index: int) -> str:
    try:
        try:
            return _encode(record)
        except ValueError:
            # A data frame's NaN stands for a missing value.
            lenient = json.dumps(record, default=_plain)
            return _encode(json.loads(lenient, parse_constant=lambda _: None))
    except (TypeError, ValueError, RecursionError) as error:
        message = (
            f"it cannot be written as JSON ({error}); give a string, or a dict of plain values"
        )
        raise RecordError("BAD_RECORD", message, index) from None


def _items_of(source: Source) -> Iterable[object]:
    if isinstance(source, str):
        return [source]
    if isinstance(source, Mapping):
        return [source]
    if isinstance(source, (bytes, bytearray)) or not isinstance(source, Iterable):
        name = type(source).__name__
        raise TypeError(f"cannot label {name}; give a string, a dict, or an iterable of them")
    if hasattr(source, "columns"):
        raise TypeError('a table yields its headings; give a column, or `.to_dict("records")`')
    return source


def batches_of(source: Source) -> Iterator[Batch]:
    """The source is read on the caller's thread, which a database cursor insists on.

    If it fails, what came before is given first.
    """
    batch = Batch(0, is_text=False)
    asked_at = time.monotonic()
    try:
        for index, item in enumerate(_items_of(source)):
            is_urgent = index == 0 or time.monotonic() - asked_at > SLOW_SECONDS
            is_text = isinstance(item, str)
            record = {"text": item} if is_text and item is source else _record_of(item, index)
            line = _line_of(record, index)
            if batch.lines and (is_text != batch.is_text or len(line) > BATCH_CHARACTERS):
                yield batch
                batch = Batch(index, is_text)
            batch.lines.append(line)
            batch.size += len(line)
            batch.is_text, batch.is_urgent = is_text, is_urgent
            if is_urgent or batch.size >= BATCH_CHARACTERS:
                yield batch
                batch = Batch(index + 1, is_text)
            asked_at = time.monotonic()
    except Exception:
        batch.is_urgent = True
        yield batch
        raise
    if batch.lines:
        yield batch
