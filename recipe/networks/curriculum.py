"""Chooses the examples of a run, and their order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, cycle, zip_longest
from pathlib import Path
from random import Random

from .agreement import agree_with_propbank
from .corpora import Corpora
from .corrections import Corrector
from .examples import (
    SCHEMES,
    Example,
    read_json_lines,
    read_model_labelled,
    read_records,
    select_words,
)
from .grafting import Grafter
from .lexicon import Lexicon
from .recasting import Recaster
from .settings import Settings
from .variation import Restyler, vary_spelling

LONGEST_SENTENCE = 100
EXEMPLAR_MARGINS = (1, 5)
VERB_TURNS = 4
"""So many exemplars of a verb are taken for each one of another word."""
GRAFTED_SHARE = 0.15
"""Each kind of grafted sentence has so many words for each restyled one."""
CORRECTED_SHARE = 0.2
"""At most so much of the model-labelled text is chosen because it was corrected."""


def take_words(examples: Iterable[Example], budget: float) -> list[Example]:
    taken = []
    for example in examples:
        budget -= len(example.words)
        if budget < 0:
            break
        taken.append(example)
    return taken


def crop(exemplar: Example, random: Random) -> Example:
    """Only the words around the target and its roles teach anything."""
    [[(token, _, arguments), *_]] = exemplar.propositions.values()
    edges = [token, token + 1, *(edge for each in arguments or [] for edge in each[:2])]
    start = max(0, min(edges) - random.randint(*EXEMPLAR_MARGINS))
    end = min(len(exemplar.words), max(edges) + random.randint(*EXEMPLAR_MARGINS))
    return select_words(exemplar, list(range(start, end)))


def framenet_exemplars(path: Path, lexicon: Lexicon, random: Random) -> Iterator[Example]:
    """Some of each lexical unit in turn; short ones tend to come first."""
    by_unit: dict[tuple[str, str], list[Example]] = defaultdict(list)
    for record, exemplar in zip(read_json_lines(path), read_records(path, "exemplar"), strict=True):
        [proposition, *_] = record["propositions"]
        if proposition["frame"] in lexicon.frames and proposition.get("arguments"):
            unit = proposition["predicate"].get("unit", "")
            by_unit[proposition["frame"], unit].append(crop(exemplar, random))
    queues = []
    for (_, unit), found in by_unit.items():
        found.sort(key=lambda example: len(example.words) * random.uniform(1, 3))
        turns = VERB_TURNS if unit.endswith(".v") else 1
        queues += [found[turn::turns] for turn in range(turns)]
    random.shuffle(queues)
    return (example for turn in zip_longest(*queues) for example in turn if example)


def propbank_exemplars(path: Path, lexicon: Lexicon, gold: list[Example]) -> Iterator[Example]:
    """They come from a later release than the lexicon, so only those that fit it are taken."""
    roles = {
        role
        for example in gold
        for _, _, arguments in example.propositions["propbank"]
        for _, _, role in arguments or []
    }
    for exemplar in read_records(path, "exemplar"):
        [(_, frame, arguments), *_] = exemplar.propositions["propbank"]
        if frame in lexicon.frames and all(role in roles for _, _, role in arguments or []):
            yield exemplar


def plan_examples(
    corpora: Corpora, lexicons: dict[str, Lexicon], settings: Settings
) -> list[Example]:
    """Each example gets a moment between 0 and 1. Gold ones crowd towards the end."""
    random = Random(settings.seed)
    gold = {scheme: list(read_records(corpora.split(scheme))) for scheme in SCHEMES}
    passes = {"propbank": settings.propbank_passes, "framenet": settings.framenet_passes}
    timed = [
        (((turn + random.random()) / count) ** 0.55, example)
        for scheme, count in passes.items()
        for turn in range(count)
        for example in gold[scheme]
    ]

    examples = list(
        propbank_exemplars(
            corpora.split("propbank", "exemplars"), lexicons["propbank"], gold["propbank"]
        )
    )
    random.shuffle(examples)
    exemplars = list(
        framenet_exemplars(corpora.split("framenet", "exemplars"), lexicons["framenet"], random)
    )
    cropped = (crop(example, random) for example in cycle(examples))
    marked = take_words(chain(examples, cropped), settings.propbank_exemplar_words)
    marked += take_words(cycle(exemplars), settings.framenet_exemplar_words)
    timed += [(0.95 * random.random(), example) for example in marked]

    if settings.model_labelled_words:
        corrector = Corrector(lexicons, gold)
        text, corrected = [], []
        for example in read_model_labelled(corpora.source("modelLabelled")):
            if corrector.correct(example):
                corrected.append(example)
            if example.propositions["propbank"] or random.random() < 0.3:
                text.append(example)
        agree_with_propbank(text)
        random.shuffle(text)
        restyler = Restyler(text, random)
        clauses = [*restyler, *restyler]
        random.shuffle(clauses)
        recaster = Recaster(restyler, lexicons["propbank"], random)
        corrected += list(corrector.with_other_verbs(text, examples, restyler))
        random.shuffle(corrected)
        favoured = take_words(corrected, CORRECTED_SHARE * settings.model_labelled_words)
        labelled = chain(
            take_words(chain(favoured, cycle(text)), settings.model_labelled_words),
            take_words(cycle(clauses), settings.restyled_words),
        )
        grafter = Grafter(restyler, lexicons["propbank"], corrector.trusted_part)
        grafted = [
            grafter.stamped(),
            grafter.captions(),
            grafter.noun_like(),
            recaster.by_synonyms(),
        ]
        made = chain(
            *(take_words(kind, GRAFTED_SHARE * settings.restyled_words) for kind in grafted),
            map(corrector.trusted_part, labelled),
            take_words(recaster.recast(examples), settings.recast_words / 2),
            take_words(recaster.recast(exemplars), settings.recast_words / 2),
        )
        timed += [(random.random(), vary_spelling(example, random)) for example in made]
    timed.sort(key=lambda pair: pair[0])
    return [example for _, example in timed if len(example.words) <= LONGEST_SENTENCE]
