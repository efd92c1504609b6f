"""Sentences to learn from, read from semrole's records or from model-labelled text."""

import gzip
import json
import lzma
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple

SCHEMES = ("propbank", "framenet")

# An exemplar marks one target, and says nothing of its sentence's other words. A recast one is a
# clause that was put together from it.
Source = Literal["gold", "exemplar", "recast", "model"]


class Argument(NamedTuple):
    start: int
    end: int
    role: str


class Proposition(NamedTuple):
    token: int
    frame: str
    arguments: list[Argument] | None
    """None when they were not annotated."""


class Syntax(NamedTuple):
    upos: str
    xpos: str
    head: int
    """A root is its own head."""
    relation: str


@dataclass(slots=True)
class Example:
    """It teaches only the layers that it has."""

    words: list[str]
    source: Source = "gold"
    syntax: list[Syntax] = field(default_factory=list)
    propositions: dict[str, list[Proposition]] = field(default_factory=dict)

    def children(self, token: int) -> list[int]:
        return [at for at, word in enumerate(self.syntax) if word.head == token and at != token]


def open_text(path: Path) -> IO[str]:
    if path.suffix == ".xz":
        return lzma.open(path, "rt", encoding="utf-8")
    if path.suffix == ".gz":
        return gzip.open(path, "rt", encoding="utf-8")
    return path.open(encoding="utf-8")


def read_json_lines(path: Path) -> Iterator[Any]:
    with open_text(path) as lines:
        yield from map(json.loads, lines)


def read_records(path: Path, source: Source = "gold") -> Iterator[Example]:
    """A record with a tree is PropBank's, even if it has no proposition."""
    for record in read_json_lines(path):
        tokens: list[Any] = [
            {"text": each} if isinstance(each, str) else each for each in record["tokens"]
        ]
        example = Example([token["text"] for token in tokens], source)
        if tokens and "deprel" in tokens[0]:
            example.syntax = [
                Syntax(t["upos"], t["xpos"], at if t["head"] is None else t["head"], t["deprel"])
                for at, t in enumerate(tokens)
            ]
            example.propositions["propbank"] = []
        for given in record.get("propositions", []):
            found = given.get("arguments")
            arguments = found and [Argument(a["span"][0], a["span"][1], a["role"]) for a in found]
            proposition = Proposition(given["predicate"]["token"], given["frame"], arguments)
            example.propositions.setdefault(given["scheme"], []).append(proposition)
        if example.propositions:
            yield example


def read_model_labelled(path: Path) -> Iterator[Example]:
    """Its heads count from 1, with 0 for the root."""
    for line in read_json_lines(path):
        heads = [head - 1 if head else at for at, head in enumerate(line["head"])]
        syntax = list(map(Syntax, line["upos"], line["xpos"], heads, line["deprel"]))
        propositions = {
            scheme: [
                Proposition(token, frame, [Argument(*each) for each in arguments])
                for token, frame, arguments in found
            ]
            for scheme, found in line["props"].items()
        }
        yield Example(line["words"], "model", syntax, propositions)


def select_words(example: Example, kept: list[int]) -> Example:
    """The example on these words alone, in this order. A word that loses its head is a root."""
    place = {old: new for new, old in enumerate(kept)}

    def move_syntax(old: int) -> Syntax:
        word = example.syntax[old]
        if word.head in place:
            return word._replace(head=place[word.head])
        return word._replace(head=place[old], relation="root")

    def move_arguments(arguments: list[Argument]) -> list[Argument]:
        moved = []
        for start, end, role in arguments:
            if inside := [place[at] for at in range(start, end) if at in place]:
                moved.append(Argument(min(inside), max(inside) + 1, role))
        return moved

    return Example(
        [example.words[at] for at in kept],
        example.source,
        [move_syntax(at) for at in kept] if example.syntax else [],
        {
            scheme: [
                Proposition(place[token], frame, arguments and move_arguments(arguments))
                for token, frame, arguments in found
                if token in place
            ]
            for scheme, found in example.propositions.items()
        },
    )


def attach(example: Example, phrase: Example, head: int, relation: str, place: int) -> Example:
    """Puts a phrase before the word at `place`. The arguments that hold its head grow over it."""
    size, end = len(example.words), place + len(phrase.words)
    hung = [
        word._replace(head=head, relation=relation)
        if word.head == at
        else word._replace(head=size + word.head)
        for at, word in enumerate(phrase.syntax)
    ]
    joined = replace(example, words=example.words + phrase.words, syntax=example.syntax + hung)
    order = [*range(place), *range(size, len(joined.words)), *range(place, size)]
    attached, moved = select_words(joined, order), order.index(head)
    for found in attached.propositions.values():
        for arguments in filter(None, (each.arguments for each in found)):
            arguments[:] = [
                Argument(min(start, place), max(stop, end), role)
                if start <= moved < stop and (stop == place or start == end)
                else Argument(start, stop, role)
                for start, stop, role in arguments
            ]
    return attached
