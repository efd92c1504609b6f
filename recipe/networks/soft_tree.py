"""What the arcs' probabilities say of words and spans. `@semrole/nn-potentials` does the same."""

import torch
from torch import Tensor
from torch.nn import functional

KINSHIPS = 6
SHAPES = 4


class SoftTree:
    def __init__(self, arc_scores: Tensor, is_word: Tensor) -> None:
        """No gradient passes to the arcs, and the root's arc to itself is left out."""
        off_diagonal = 1 - torch.eye(arc_scores.shape[1])
        self.arcs = arc_scores.detach().softmax(-1) * is_word[..., None] * off_diagonal
        self._before = functional.pad(self.arcs.cumsum(2), (1, 0))

    def kinships(self) -> Tensor:
        """[s, p, i]: that i is p's child, parent, sibling, grandchild, grandparent or uncle."""
        up, down = self.arcs, self.arcs.mT
        twice = up @ up
        return torch.stack([down, up, up @ down, twice.mT, twice, twice @ down], -1).float()

    def shapes(self) -> Tensor:
        """[s, first, last]: how far the span is from having one head, and from being a subtree."""
        sums = functional.pad(self._before.cumsum(1), (0, 0, 1, 0))
        corners, into = sums.diagonal(dim1=1, dim2=2), sums[:, -1]
        inside = (
            corners[:, None, 1:] + corners[:, :-1, None] - sums[:, :-1, 1:] - sums.mT[:, :-1, 1:]
        )
        places = torch.arange(self.arcs.shape[1])
        heads = places - places[:, None] + 1 - inside
        cut = into[:, None, 1:] - into[:, :-1, None] - inside
        return torch.stack([heads - 1, heads - 2, cut, cut - 1], -1).clamp(0, 1)

    def head_weights(self, sentences: Tensor, firsts: Tensor, lasts: Tensor) -> Tensor:
        """[predicate, span, word]: each word's share in heading the span."""
        before = self._before.mT
        inside = before[sentences[:, None], lasts + 1] - before[sentences[:, None], firsts]
        places = torch.arange(self.arcs.shape[1])
        weights = (1.001 - inside) * ((firsts[..., None] <= places) & (places <= lasts[..., None]))
        return weights / weights.sum(-1, keepdim=True).clamp(min=1e-6)
