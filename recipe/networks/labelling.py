"""A network's opinion of plain sentences. semrole's lattice then chooses among the spans."""

from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor

from .labels import PREFIXES
from .layers import batches_by_length
from .network import Network
from .span_network import Predicates, Sentences

BATCH_SIZE = 2000
LEAST_ODDS = -8.0


def as_tree(heads: list[int]) -> list[int]:
    """Hangs further roots, and a word of each cycle, from the first root."""
    root = next((at for at, head in enumerate(heads) if head == at), 0)
    tree = [root if root in (at, head) or head == at else head for at, head in enumerate(heads)]
    for start in range(len(tree)):
        word, seen = start, set()
        while word not in seen:
            seen.add(word)
            word = tree[word]
        tree[word] = root
    return tree


def tokens_of(
    network: Network, batch: Sentences, arcs: Tensor, sentences: list[list[str]]
) -> list[Any]:
    tags, relations = list(network.labels.tags), list(network.labels.relations)
    heads = arcs.argmax(-1)
    for at, words in enumerate(sentences):
        heads[at, : len(words)] = torch.tensor(as_tree(heads[at, : len(words)].tolist()))
    best_tags = network.syntax.tags(batch.states).argmax(-1).tolist()
    best_relations = network.syntax.relations(batch.states, heads).argmax(-1).tolist()
    return [
        [
            {"text": word, "upos": tags[tag][0], "xpos": tags[tag][1]}
            | {"head": None if head == at else head, "deprel": relations[relation]}
            for at, (word, tag, head, relation) in enumerate(zip(*columns, strict=False))
        ]
        for columns in zip(sentences, best_tags, heads.tolist(), best_relations, strict=True)
    ]


def propositions_of(
    network: Network, scheme: str, batch: Sentences, sentences: list[list[str]]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each with its sentence's place, and the log-odds of its likely spans and roles."""
    head, length = network.frame_heads[scheme], batch.states.shape[1]
    rows, tokens = ((head.detector(batch.states)[..., 0] > 0) & batch.is_word).nonzero().T
    places = list(zip(rows.tolist(), tokens.tolist(), strict=True))
    if not places:
        return
    frames = head.best(batch.states[rows, tokens], [(sentences[row], at) for row, at in places])
    scores = network.spans(batch, Predicates(scheme, rows, tokens, frames))
    for (row, token), frame, cells, odds in zip(
        places, frames, scores.cells, scores.roles, strict=True
    ):
        roles = [prefix + role for role in head.labels.role_rows(frame) for prefix in PREFIXES]
        likely = [
            [
                int(cells[span]) // length,
                int(cells[span]) % length + 1,
                roles[role],
                float(odds[span, role + 1]),
            ]
            for span, role in (odds[:, 1:] > LEAST_ODDS).nonzero().tolist()
        ]
        predicate = {"token": token, "lemma": sentences[row][token].lower()}
        yield row, {"scheme": scheme, "frame": frame, "predicate": predicate, "odds": likely}


@torch.no_grad()
def label(network: Network, sentences: list[list[str]]) -> list[dict[str, Any]]:
    """One of semrole's records for each sentence, with `odds` in place of arguments."""
    network.eval()
    records: dict[int, dict[str, Any]] = {}
    costs = {at: network.encoder.cost(words) for at, words in enumerate(sentences)}
    for indices in batches_by_length(costs, BATCH_SIZE):
        some = [sentences[at] for at in indices]
        batch, arcs = network.read(some)
        for at, tokens in zip(indices, tokens_of(network, batch, arcs, some), strict=True):
            records[at] = {"tokens": tokens, "propositions": []}
        for scheme in network.frame_heads:
            for row, proposition in propositions_of(network, scheme, batch, some):
                records[indices[row]]["propositions"].append(proposition)
    return [records[at] for at in range(len(sentences))]
