"""Turns one of the user's items into a line of JSON, or says why it is nothing to label."""

from __future__ import annotations

import datetime
import json
import os
import re
from collections.abc import Mapping, Sequence

#: One line that ends as a file's name does.
FILE_NAME = re.compile(r"[^\n\0]{1,1000}\.\w{1,8}")
#: A token may be a name such as "New York City", but it is no sentence.
SENTENCE = re.compile(r"(\S+\s+){3}\S|\S\s+\S*[^\W_][a-z][.!?]\s*$")


class Refusal(Exception):
    """The item cannot be sent."""


def _path_advice(name: str) -> str:
    return f"pass `pathlib.Path({name!r})` to read it, or a dict with `text` to label these words"


def refuse_file_name(text: str) -> None:
    if os.path.exists(text) and any(map(str.isalnum, text)):
        kind = "folder" if os.path.isdir(text) else "file"
        raise TypeError(f"{text!r} names a {kind}, but a string is a text; {_path_advice(text)}")


def _plain(value: object) -> object:
    """What data frames hold besides JSON's types."""
    if isinstance(value, Mapping):
        return dict(value)
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}")


_encode = json.JSONEncoder(
    default=_plain, allow_nan=False, ensure_ascii=False, separators=(",", ":")
).encode


def _sentence_of(cells: Sequence[object], index: int) -> object:
    """A list is a sentence's tokens, or Stanza's. A row of a database or a table is neither."""
    words = [cell for cell in cells if isinstance(cell, str)]
    if not words and all(isinstance(cell, (Mapping, list)) for cell in cells) and cells:
        return cells
    is_row = isinstance(cells, tuple) and any(len(word.split()) > 1 for word in words)
    if is_row or len(words) < len(cells) or any(SENTENCE.search(word) for word in words):
        raise Refusal(
            'it looks like a row of a table; give its text, or a dict such as {"id": row[0], '
            '"text": row[1]}. If these are tokens, give {"tokens": [...]}'
        )
    return {"id": index, "tokens": cells}


def record_of(item: object, index: int) -> object:
    """What has no fields of its own gets its place as its `id`."""
    if isinstance(item, str):
        if FILE_NAME.fullmatch(item) and os.path.isfile(item):
            raise Refusal(f"it names a file, but a string is a text; {_path_advice(item)}")
        return {"id": index, "text": item}
    if isinstance(item, Mapping):
        return item
    if hasattr(item, "tolist"):
        item = item.tolist()
    if isinstance(item, (list, tuple)):
        return _sentence_of(item, index)
    if isinstance(item, (bytes, bytearray)):
        raise Refusal("it is bytes; decode them, and give a string")
    raise Refusal(f"it is {repr(item)[:40]}; give a string, a dict or a Path")


def line_of(record: object) -> str:
    try:
        try:
            return _encode(record)
        except ValueError:
            # A data frame's NaN stands for a missing value.
            lenient = json.dumps(record, default=_plain, ensure_ascii=False)
            return _encode(json.loads(lenient, parse_constant=lambda _: None))
    except (TypeError, ValueError, RecursionError) as error:
        remedy = "give a string, or a dict of plain values"
        raise Refusal(f"it cannot be written as JSON ({error}); {remedy}") from None
