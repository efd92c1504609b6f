"""Chooses the examples of a run, and their order."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, cycle, zip_longest
from pathlib import Path
from random import Random

from .examples import (
    SCHEMES,
    Example,
    Proposition,
    read_json_lines,
    read_model_labelled,
    read_records,
    select_words,
)
from .lexicon import Lexicon, read_lexicons
from .settings import Settings
from .variation import Restyler, vary_spelling

LONGEST_SENTENCE = 100
FEWEST_LESSONS = 10
"""The teacher is not trusted with the roles of a FrameNet frame that it saw less often."""
EXEMPLAR_MARGINS = (1, 5)


@dataclass(frozen=True)
class Corpora:
    """The files of a work folder. `sources.json` says where the large ones lie."""

    folder: Path

    def gold(self, scheme: str, split: str = "train") -> Path:
        return self.folder / f"{scheme}-{split}.jsonl"

    def source(self, name: str) -> Path:
        return Path(json.loads((self.folder / "sources.json").read_text(encoding="utf-8"))[name])

    def lexicons(self) -> dict[str, Lexicon]:
        lemmas = defaultdict(set)
        for record in read_json_lines(self.gold("propbank")):
            for token in record["tokens"]:
                lemmas[token["text"].lower()].add(token.get("lemma", "").lower())
        lexicons = read_lexicons(self.folder / "lexicons.json", lemmas)
        for scheme in SCHEMES:
            lexicons[scheme].learn(scheme, read_records(self.gold(scheme)))
        return lexicons


def take_words(examples: Iterable[Example], budget: int) -> list[Example]:
    taken = []
    for example in examples:
        budget -= len(example.words)
        if budget < 0:
            break
        taken.append(example)
    return taken


def crop(exemplar: Example, random: Random) -> Example:
    """Only the words around the target and its roles teach anything."""
    [(token, _, arguments), *_] = exemplar.propositions["framenet"]
    edges = [token, token + 1, *(edge for each in arguments or [] for edge in each[:2])]
    start = max(0, min(edges) - random.randint(*EXEMPLAR_MARGINS))
    end = min(len(exemplar.words), max(edges) + random.randint(*EXEMPLAR_MARGINS))
    return select_words(exemplar, list(range(start, end)))


def spread_exemplars(path: Path, lexicon: Lexicon, random: Random) -> Iterator[Example]:
    """One of each lexical unit in turn, and two of each verb; short ones tend to come first."""
    by_unit: dict[tuple[str, str], list[Example]] = defaultdict(list)
    for record, exemplar in zip(read_json_lines(path), read_records(path, "exemplar"), strict=True):
        [proposition, *_] = record["propositions"]
        if proposition["frame"] in lexicon.frames and proposition.get("arguments"):
            unit = proposition["predicate"].get("unit", "")
            by_unit[proposition["frame"], unit].append(crop(exemplar, random))
    queues = []
    for (_, unit), found in by_unit.items():
        found.sort(key=lambda example: len(example.words) * random.uniform(1, 3))
        queues += [found[::2], found[1::2]] if unit.endswith(".v") else [found]
    random.shuffle(queues)
    return (example for turn in zip_longest(*queues) for example in turn if example)


def correct_teacher(example: Example, propbank: Lexicon, lessons: Counter[str]) -> Example:
    """The teacher did not look at particles, and saw no exemplar."""

    def with_particle(proposition: Proposition) -> Proposition:
        verb = example.words[proposition.token]
        for child in example.children(proposition.token):
            if example.syntax[child].relation == "compound:prt":
                frames = propbank.phrasal_options(verb, example.words[child])
                if frames and proposition.frame not in frames:
                    return proposition._replace(frame=min(frames) if len(frames) == 1 else "")
        return proposition

    found = example.propositions
    found["propbank"] = [with_particle(each) for each in found["propbank"]]
    found["framenet"] = [
        each if lessons[each.frame] >= FEWEST_LESSONS else each._replace(arguments=None)
        for each in found["framenet"]
    ]
    return example


def model_labelled(
    corpora: Corpora, lexicons: dict[str, Lexicon], settings: Settings, random: Random
) -> list[Example]:
    lessons = Counter(
        frame
        for example in read_records(corpora.gold("framenet"))
        for _, frame, _ in example.propositions["framenet"]
    )
    text = [
        correct_teacher(example, lexicons["propbank"], lessons)
        for example in read_model_labelled(corpora.source("modelLabelled"))
        if example.propositions["propbank"] or random.random() < 0.3
    ]
    restyler = Restyler(text, random)
    clauses = [*restyler, *restyler]
    random.shuffle(clauses)
    chosen = chain(
        take_words(cycle(text), settings.model_labelled_words),
        take_words(cycle(clauses), settings.restyled_words),
    )
    return [vary_spelling(example, random) for example in chosen]


def plan_examples(
    corpora: Corpora, lexicons: dict[str, Lexicon], settings: Settings
) -> list[Example]:
    """Each example gets a moment between 0 and 1. Gold ones crowd towards the end."""
    random = Random(settings.seed)
    timed: list[tuple[float, Example]] = []
    passes = {"propbank": settings.propbank_passes, "framenet": settings.framenet_passes}
    for scheme, count in passes.items():
        gold = list(read_records(corpora.gold(scheme)))
        for turn in range(count):
            timed += [(((turn + random.random()) / count) ** 0.55, each) for each in gold]
    if settings.model_labelled_words:
        timed += [(random.random(), e) for e in model_labelled(corpora, lexicons, settings, random)]
    if settings.exemplar_words:
        exemplars = spread_exemplars(corpora.source("exemplars"), lexicons["framenet"], random)
        timed += [
            (0.95 * random.random(), e) for e in take_words(exemplars, settings.exemplar_words)
        ]
    timed.sort(key=lambda pair: pair[0])
    return [example for _, example in timed if len(example.words) <= LONGEST_SENTENCE]
