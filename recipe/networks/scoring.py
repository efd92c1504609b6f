"""Rough scores on dev, to watch a run by: predicates are given, and spans are chosen greedily."""

from collections import Counter

import torch
from torch import Tensor

from .examples import Argument, Example
from .labels import PREFIXES
from .layers import batches_by_length
from .network import Network
from .span_network import Predicates, Sentences

BATCH_SIZE = 1500


def best_arguments(cells: Tensor, odds: Tensor, roles: list[str], length: int) -> set[Argument]:
    chosen: set[Argument] = set()
    best, columns = odds[:, 1:].max(-1)
    for score, cell, column in sorted(
        zip(best.tolist(), cells.tolist(), columns.tolist(), strict=True), reverse=True
    ):
        start, end = cell // length, cell % length + 1
        if score > 0 and all(end <= other.start or other.end <= start for other in chosen):
            chosen.add(Argument(start, end, roles[column]))
    return chosen


def count_roles(
    network: Network, scheme: str, read: Sentences, batch: list[Example]
) -> Counter[str]:
    head = network.frame_heads[scheme]
    found = [
        (at, each) for at, example in enumerate(batch) for each in example.propositions[scheme]
    ]
    counts = Counter(predicates=len(found))
    if not found:
        return counts
    rows, tokens = torch.tensor([(at, each.token) for at, each in found]).T
    frames = head.best(read.states[rows, tokens], [(batch[at].words, p.token) for at, p in found])
    scores = network.spans(read, Predicates(scheme, rows, tokens, frames))
    for (_, gold), frame, cells, odds in zip(
        found, frames, scores.cells, scores.roles, strict=True
    ):
        roles = [prefix + role for role in head.labels.role_rows(frame) for prefix in PREFIXES]
        given, wanted = best_arguments(cells, odds, roles, read.states.shape[1]), gold.arguments
        counts["frames"] += frame == gold.frame
        if wanted is not None:
            counts["arguments"] += len(given) + len(wanted)
            counts["right"] += len(given & set(wanted)) * (
                head.labels.is_open or frame == gold.frame
            )
    return counts


def count_arcs(
    network: Network, read: Sentences, arcs: Tensor, batch: list[Example]
) -> Counter[str]:
    heads = arcs.argmax(-1)
    relations = network.syntax.relations(read.states, heads).argmax(-1)
    is_right = [
        (word.head, network.labels.relations.get(word.relation)) == (head, relation)
        for example, *columns in zip(batch, heads.tolist(), relations.tolist(), strict=True)
        for word, head, relation in zip(example.syntax, *columns, strict=False)
    ]
    return Counter(words=len(is_right), arcs=sum(is_right))


@torch.no_grad()
def score(network: Network, dev: dict[str, list[Example]]) -> str:
    network.eval()
    parts = []
    for scheme, examples in dev.items():
        counts: Counter[str] = Counter()
        costs = {at: network.encoder.cost(each.words) for at, each in enumerate(examples)}
        for indices in batches_by_length(costs, BATCH_SIZE):
            batch = [examples[at] for at in indices]
            read, arcs = network.read([each.words for each in batch])
            counts += count_roles(network, scheme, read, batch)
            counts += count_arcs(network, read, arcs, batch)
        shares = {
            "roles F1": (2 * counts["right"], counts["arguments"]),
            "frames": (counts["frames"], counts["predicates"]),
            "LAS": (counts["arcs"], counts["words"]),
        }
        figures = (
            f"{name} {100 * some / total:.2f}" for name, (some, total) in shares.items() if total
        )
        parts.append(f"{scheme} {', '.join(figures)}")
    network.train()
    return "; ".join(parts)
