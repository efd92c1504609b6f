"""The options, named as the command's flags are. semrole itself checks them."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Literal, TypedDict
from urllib.parse import urlencode

from .records import Factuality


class LabelOptions(TypedDict, total=False):
    scheme: Literal["propbank", "framenet", "both"]
    task_name: str
    #: Adds this many readings to each proposition, as `alternatives`.
    k_best: int
    #: Keeps the empty frames of auxiliary verbs.
    auxiliaries: bool
    verbs_only: bool
    #: The longest sentence that is labelled: 512 tokens by default.
    max_tokens: int
    #: Layers of the input to discard and predict.
    predict: Sequence[Literal["tokens", "trees", "predicates", "frames"]]
    #: By default a string gives a record for each of its sentences, and a dict gives one record.
    split: bool
    #: By default `codepoints`, which is how Python counts.
    offsets: Literal["codepoints", "utf16", "bytes"]
    #: Goes on past a sentence that cannot be labelled, where it would raise `RecordError`.
    skip_invalid: bool
    #: Whether to show a bar. By default, in a terminal or a notebook once two seconds have passed.
    progress: bool
    #: Takes each line of a text file, each cell and each record for one sentence.
    lines: bool
    #: The column or field with the text: `text` by default.
    text_column: str
    #: Of files that are not UTF-8 and do not say what they are, such as `windows-1252`.
    encoding: str
    #: The only columns of a file's own that pass through.
    keep_columns: Sequence[str]


class EventOptions(LabelOptions, total=False):
    lemma: str | Sequence[str]
    frame: str | Sequence[str]
    upos: str | Sequence[str]
    min_confidence: float
    #: Keeps the events that have no roles.
    keep_empty: bool
    #: Gives every proposition, also a light verb or half of a compound.
    all_predicates: bool
    factuality: Factuality | Sequence[Factuality]
    #: Words in the name of one of the event's participants.
    participant: str | Sequence[str]
    #: When the text was written, unless its document says so. It dates "yesterday".
    date: str | datetime.date
    #: The column or field that says when each text was written.
    date_column: str


class TableOptions(EventOptions, total=False):
    #: One row an event, or one a role, which is FrameNet's default.
    rows: Literal["events", "roles"]


class Settings(LabelOptions, total=False):
    """How to start a labeller, and the options that all its calls begin with."""

    #: A server to use in place of a child process.
    url: str | None
    #: Threads to label on. By default one, and every core for a large input.
    workers: int | None
    #: A parser for text without trees: a file from `semrole train-syntax`.
    syntax: str | PathLike[str] | None
    #: PropBank frame files, to gloss roles with.
    lexicon: str | PathLike[str] | None
    #: `onnx` is faster, and needs the npm package onnxruntime-node.
    engine: Literal["wasm", "onnx"] | None
    device: Literal["cpu", "cuda"] | None
    #: For how many seconds semrole may be silent: 300 by default, and None for ever.
    timeout: float | None


def _spell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(value)


def query_of(options: Mapping[str, object]) -> str:
    return urlencode({name: _spell(value) for name, value in options.items()})
