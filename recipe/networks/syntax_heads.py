"""Tags, biaffine arcs and their relations, as `@semrole/syntax` computes them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .examples import Example
from .labels import Labels
from .layers import DISTANCE_BUCKETS, IGNORED, NEVER, padded, pair_buckets, small_table, take_rows
from .settings import Settings

LEAK = 0.1


class Arcs(nn.Module):
    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.ends, self.bilinear = nn.Linear(inputs, 2 * width), nn.Linear(width, width)
        self.distance = small_table(1, DISTANCE_BUCKETS)
        self.scale = width**-0.5
        """Keeps early scores small. The export folds it into `bilinear`."""

    def forward(self, states: Tensor, is_word: Tensor) -> Tensor:
        """Sentences × dependents × heads. A root is its own head."""
        dependents, heads = functional.leaky_relu(self.ends(states), LEAK).chunk(2, -1)
        scores: Tensor = (self.bilinear(dependents) @ heads.mT).float() * self.scale
        scores = scores + self.distance[0, pair_buckets(states.shape[1])]
        return scores.masked_fill(~is_word[:, None], NEVER)


class Relations(nn.Module):
    def __init__(self, inputs: int, width: int, count: int) -> None:
        super().__init__()
        self.ends, self.output = nn.Linear(inputs, 2 * width), nn.Linear(3 * width, count)
        self.distance = small_table(DISTANCE_BUCKETS, count)

    def forward(self, states: Tensor, heads: Tensor) -> Tensor:
        dependent, others = functional.leaky_relu(self.ends(states), LEAK).chunk(2, -1)
        head = take_rows(others, heads)
        scores: Tensor = self.output(torch.cat([dependent, head, dependent * head], -1)).float()
        buckets = pair_buckets(heads.shape[1])[torch.arange(heads.shape[1]), heads]
        return scores + functional.embedding(buckets, self.distance)


class SyntaxHeads(nn.Module):
    def __init__(self, labels: Labels, inputs: int, settings: Settings) -> None:
        super().__init__()
        self.labels = labels
        self.tags = nn.Linear(inputs, len(labels.tags))
        self.arcs = Arcs(inputs, settings.arc_width)
        self.relations = Relations(inputs, settings.relation_width, len(labels.relations))

    def loss(self, states: Tensor, arc_scores: Tensor, batch: list[Example]) -> Tensor:
        def entropy(scores: Tensor, gold: Tensor) -> Tensor:
            return functional.cross_entropy(
                scores.flatten(0, 1).float(), gold.flatten(), reduction="sum"
            )

        labels, length = self.labels, states.shape[1]
        trees = [example.syntax for example in batch]
        tags, heads, relations = (
            padded(rows, IGNORED, length)
            for rows in (
                [[labels.tags.get((w.upos, w.xpos), IGNORED) for w in tree] for tree in trees],
                [[word.head for word in tree] for tree in trees],
                [[labels.relations.get(w.relation, IGNORED) for w in tree] for tree in trees],
            )
        )
        return (
            0.4 * entropy(self.tags(states), tags)
            + 0.6 * entropy(arc_scores, heads)
            + 0.5 * entropy(self.relations(states, heads.clamp(min=0)), relations)
        )
