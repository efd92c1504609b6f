"""One scheme's frames, and which of them a word may evoke."""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NotRequired, TypedDict

from .examples import Example

ENDINGS = (
    ("s", ("",)),
    ("es", ("",)),
    ("ies", ("y",)),
    ("ied", ("y",)),
    *((ending, ("", "e")) for ending in ("ed", "ing", "er", "est")),
)


class Role(TypedDict):
    name: str
    core: bool
    functionTag: NotRequired[str]
    description: NotRequired[str]


class Unit(TypedDict):
    lemma: str
    pos: str


class Frame(TypedDict):
    name: str
    description: NotRequired[str]
    roles: list[Role]
    units: list[Unit]


def guess_stems(word: str) -> set[str]:
    stems = {word}
    for ending, tails in ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            stems.update(stem + tail for tail in tails)
            if stem[-1] == stem[-2]:
                stems.add(stem[:-1])
    return stems


class Lexicon:
    """Training has no lemmas, so it offers a superset of the frames that labelling will offer."""

    def __init__(self, frames: list[Frame], lemmas: dict[str, set[str]]) -> None:
        self.frames = {frame["name"]: frame for frame in frames}
        self.verbs = {u["lemma"] for frame in frames for u in frame["units"] if u["pos"] == "v"}
        self.stems = cache(lambda word: guess_stems(word) | lemmas.get(word, set()))
        self._units: dict[str, set[tuple[str, tuple[str, ...]]]] = defaultdict(set)
        for frame in frames:
            for unit in frame["units"]:
                first, *rest = unit["lemma"].split()
                self._units[first].add((frame["name"], tuple(rest)))

    def learn(self, scheme: str, examples: Iterable[Example]) -> None:
        """Adds the frames that the corpus gives a word and the lexicon does not."""
        for example in examples:
            for token, frame, _ in example.propositions.get(scheme, []):
                if frame not in self.options(example.words, token):
                    self._units[example.words[token].lower()].add((frame, ()))
                self.frames.setdefault(frame, Frame(name=frame, roles=[], units=[]))

    def options(self, words: list[str], token: int) -> set[str]:
        """A unit of several words counts only if its other words follow."""
        units = self._units_of(words[token])
        if not any(rest for _, rest in units):
            return {frame for frame, _ in units}
        later = {stem for word in words[token + 1 :] for stem in self.stems(word.lower())}
        return {frame for frame, rest in units if later.issuperset(rest)}

    def phrasal_options(self, verb: str, particle: str) -> set[str]:
        return {frame for frame, rest in self._units_of(verb) if rest == (particle.lower(),)}

    def _units_of(self, word: str) -> list[tuple[str, tuple[str, ...]]]:
        return [unit for stem in self.stems(word.lower()) for unit in self._units.get(stem, ())]


def read_lexicons(path: Path, lemmas: dict[str, set[str]]) -> dict[str, Lexicon]:
    stored = json.loads(path.read_text(encoding="utf-8"))
    return {scheme: Lexicon(frames, lemmas) for scheme, frames in stored.items()}
