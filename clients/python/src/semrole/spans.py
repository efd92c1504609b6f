"""The attributes that spaCy's documents and spans gain.

A document holds plain data alone, so that it can be saved, or sent between processes. Its spans are
made when they are asked for, from character offsets, which outlast a merging of tokens. Predicates
are stored as spaCy stores a token's attributes, which it moves when documents are cut or joined.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span, Token

from .records import Sentence

KEY = "semrole"
#: A span's `id_` is this, its predicate's number, and for a role its own: "semrole:2:0".
PREFIX = f"{KEY}:"

Mark = Mapping[str, Any]

_unpacked: WeakKeyDictionary[Doc, Sequence[Mark]] = WeakKeyDictionary()


def marks_of(sentence: Sentence, words: Sequence[Token]) -> list[Mark]:
    """One for each predicate, with one for each of its roles."""

    def mark(label: str, span: Sequence[int], gloss: str | None, confidence: float) -> Mark:
        first, last = words[span[0]], words[span[1] - 1]
        place = {"start": first.idx, "end": last.idx + len(last)}
        return {**place, "label": label, "gloss": gloss, "confidence": confidence}

    marks: list[Mark] = []
    for each in sentence["propositions"]:
        token, spans = each["predicate"]["token"], each["predicate"]["spans"]
        piece = next((span for span in spans if span[0] <= token < span[1]), [token, token + 1])
        roles = [
            mark(role["role"], role["span"], role.get("gloss"), role["confidence"])
            for role in each["arguments"]
        ]
        own = mark(each.get("frame", ""), piece, each.get("meaning"), each["confidence"])
        marks.append({**own, "roles": roles})
    return marks


def _moved(mark: Mark, by: int) -> Mark:
    moved = {**mark, "start": mark["start"] + by, "end": mark["end"] + by}
    if "roles" in mark:
        moved["roles"] = [_moved(role, by) for role in mark["roles"]]
    return moved


def _data(doc: Doc) -> dict[Any, Any]:
    """spaCy types its keys as strings, and itself uses tuples."""
    return doc.user_data


def _places(doc: Doc) -> list[tuple[str, str, int, None]]:
    return [key for key in _data(doc) if isinstance(key, tuple) and key[:2] == ("._.", KEY)]


def store_marks(doc: Doc, marks: Sequence[Mark]) -> None:
    """In place of any that it has. Offsets are stored from the start of their predicate."""
    _unpacked.pop(doc, None)
    for key in [KEY, *_places(doc)]:
        _data(doc).pop(key, None)
    for mark in marks:
        start = mark["start"]
        _data(doc).setdefault(("._.", KEY, start, None), []).append(_moved(mark, -start))


def _marks_in(doc: Doc) -> Sequence[Mark]:
    """A part of a document carries the marks of the whole, and has those that lie within it."""
    if marks := _unpacked.get(doc):
        return marks
    if KEY in doc.user_data:
        # Documents that version 0.1 saved have one list, with offsets from their start.
        store_marks(doc, doc.user_data[KEY])
    length = len(doc.text)

    def within(marks: Iterable[Mark]) -> list[Mark]:
        return [mark for mark in marks if mark["start"] >= 0 and mark["end"] <= length]

    found = within(_moved(mark, key[2]) for key in _places(doc) for mark in _data(doc)[key])
    _unpacked[doc] = [{**mark, "roles": within(mark["roles"])} for mark in found]
    return _unpacked[doc]


def _mark_at(doc: Doc, numbers: Sequence[int]) -> Mark:
    predicate = _marks_in(doc)[numbers[0]]
    return predicate["roles"][numbers[1]] if len(numbers) > 1 else predicate


def _span_at(doc: Doc, *numbers: int) -> Span:
    mark = _mark_at(doc, numbers)
    name = PREFIX + ":".join(map(str, numbers))
    span = doc.char_span(mark["start"], mark["end"], mark["label"], alignment_mode="expand")
    assert span is not None
    span.id_ = name
    return span


def _numbers_of(span: Span) -> list[int]:
    """Empty for a span that was not made here."""
    if not span.id_.startswith(PREFIX):
        return []
    return [int(number) for number in span.id_.split(":")[1:]]


def _predicate_numbers(whole: Doc | Span) -> list[int]:
    if isinstance(whole, Doc):
        return list(range(len(_marks_in(whole))))
    if len(numbers := _numbers_of(whole)) == 1:
        return numbers
    marks = enumerate(_marks_in(whole.doc))
    return [number for number, mark in marks if whole.start_char <= mark["start"] < whole.end_char]


def predicates_of(whole: Doc | Span) -> list[Span]:
    """Those that begin in it, each with its frame for a label."""
    return [_span_at(whole.doc, number) for number in _predicate_numbers(whole)]


def roles_of(whole: Doc | Span) -> list[Span]:
    """Those of its predicates, each with its role for a label."""
    return [
        _span_at(whole.doc, number, place)
        for number in _predicate_numbers(whole)
        for place in range(len(_mark_at(whole.doc, [number])["roles"]))
    ]


def predicate_of(role: Span) -> Span | None:
    numbers = _numbers_of(role)
    return _span_at(role.doc, numbers[0]) if numbers else None


def detail_of(name: str, span: Span) -> object:
    numbers = _numbers_of(span)
    return _mark_at(span.doc, numbers)[name] if numbers else None


def add_extensions() -> None:
    """A name that the user's program has taken is left to it."""
    shared: dict[str, Any] = {"roles": roles_of, "predicates": predicates_of}
    details = {name: partial(detail_of, name) for name in ("gloss", "confidence")}
    for kind, getters in ((Doc, shared), (Span, {**shared, **details, "predicate": predicate_of})):
        for name, getter in getters.items():
            if not kind.has_extension(name):
                kind.set_extension(name, getter=getter)
