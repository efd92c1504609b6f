"""The paper's product of a span vector and a frame-role vector, over an encoder's states."""

from itertools import accumulate
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .examples import Argument
from .labels import PREFIXES, Labels, SchemeLabels, split_role
from .layers import DISTANCE_BUCKETS, IGNORED, NEVER, pair_buckets, small_table, take_rows
from .soft_tree import KINSHIPS, SHAPES, SoftTree

PROPOSALS = 10
EDGE_WIDTH = 32


class Sentences(NamedTuple):
    """What all the predicates of a batch share."""

    states: Tensor
    is_word: Tensor
    tree: SoftTree
    words: Tensor
    kinships: Tensor
    shapes: Tensor
    edge_pairs: Tensor


class Predicates(NamedTuple):
    scheme: str
    sentences: Tensor
    tokens: Tensor
    frames: list[str]


class Scores(NamedTuple):
    proposals: Tensor
    """Predicates × cells. The cell of a span is first · words + last."""
    cells: Tensor
    """Predicates × the proposed spans."""
    roles: Tensor
    """Predicates × spans × columns: the null role, then each role under each prefix."""


class SchemeLayers(nn.Module):
    def __init__(self, labels: SchemeLabels, width: int) -> None:
        super().__init__()
        self.labels = labels
        # A roleset says too little about where its arguments lie to be worth a row.
        self.contexts = small_table(1 if labels.is_open else len(labels.frames), width)
        self.edges, self.shapes = nn.Linear(width, 2), nn.Linear(SHAPES, 1, bias=False)
        self.lengths = small_table(1, DISTANCE_BUCKETS)
        # The last column of these two is a bias.
        self.roles, self.prefixes = (
            small_table(labels.row_count, width + 1),
            small_table(2, width + 1),
        )
        self.edges.bias.data.fill_(-1.5)
        self.shapes.weight.data.copy_(torch.tensor([[-2.0, -1.0, -1.0, -1.0]]))
        self.prefixes.data[:, -1] = -3
        self.roles.data[len(labels.roles) :] = 0

    def context(self, frames: list[str]) -> Tensor:
        rows = [0 if self.labels.is_open else self.labels.frames[frame] for frame in frames]
        return functional.embedding(torch.tensor(rows), self.contexts)

    def role_scores(self, spans: Tensor, frames: list[str]) -> Tensor:
        listed = [list(self.labels.role_rows(frame).values()) for frame in frames]
        most = max(1, *map(len, listed))
        bags = [bag for each in listed for bag in each + [[]] * (most - len(each))]
        rows = torch.tensor([row for bag in bags for row in bag], dtype=torch.long)
        starts = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
        vectors = functional.embedding_bag(rows, self.roles, starts, mode="sum")
        spans = functional.pad(spans, (0, 1), value=1.0)
        is_padding = torch.arange(most) >= torch.tensor([len(each) for each in listed])[:, None]
        plain = (spans @ vectors.unflatten(0, (-1, most)).mT).float() + NEVER * is_padding[:, None]
        prefixed = functional.pad((spans @ self.prefixes.T).float(), (1, 0))
        scores: Tensor = plain[..., None] + prefixed[:, :, None]
        return scores.flatten(2)


class SpanNetwork(nn.Module):
    def __init__(self, labels: Labels, inputs: int, width: int) -> None:
        super().__init__()
        self.width = width
        self.word, self.predicate = nn.Linear(inputs, 2 * width), nn.Linear(inputs, 2 * width)
        self.pairs = nn.Linear(inputs, 2 * EDGE_WIDTH)
        self.distances = small_table(DISTANCE_BUCKETS, width)
        self.kinships = nn.Parameter(0.2 * torch.randn(KINSHIPS, width))
        self.first, self.last = nn.Linear(width, 2 * width), nn.Linear(width, 2 * width)
        self.head = nn.Linear(width, width)
        self.lengths = small_table(DISTANCE_BUCKETS, width)
        self.by_scheme = {name: SchemeLayers(each, width) for name, each in labels.schemes.items()}
        self.schemes = nn.ModuleDict(self.by_scheme)

    def prepare(self, states: Tensor, is_word: Tensor, arc_scores: Tensor) -> Sentences:
        tree = SoftTree(arc_scores, is_word)
        opening, closing = self.pairs(states).chunk(2, -1)
        pairs = (opening @ closing.mT).float() * EDGE_WIDTH**-0.5
        return Sentences(
            states, is_word, tree, self.word(states), tree.kinships(), tree.shapes(), pairs
        )

    def forward(
        self, batch: Sentences, predicates: Predicates, forced: Tensor | None = None
    ) -> Scores:
        """Scores the best proposals, and always the `forced` cells."""
        views = self._views(batch, predicates)
        proposals = self._propose(batch, predicates, views)
        ranking = proposals.detach() if forced is None else proposals.detach() + 100 * forced
        cells = ranking.topk(min(PROPOSALS, ranking.shape[1])).indices
        firsts, lasts = cells // views.shape[1], cells % views.shape[1]
        first, first_gate = self.first(take_rows(views, firsts)).chunk(2, -1)
        last, last_gate = self.last(take_rows(views, lasts)).chunk(2, -1)
        head = self.head(batch.tree.head_weights(predicates.sentences, firsts, lasts) @ views)
        lengths = functional.embedding(pair_buckets(views.shape[1])[firsts, lasts], self.lengths)
        spans = functional.relu(first + last + first_gate * last_gate + head + lengths)
        roles = self.by_scheme[predicates.scheme].role_scores(spans, predicates.frames)
        return Scores(
            proposals, cells, functional.pad(roles + proposals.gather(1, cells)[..., None], (1, 0))
        )

    def losses(
        self, batch: Sentences, predicates: Predicates, gold: list[list[Argument]]
    ) -> Tensor:
        """One loss a predicate: its spans' roles, and whether each span at all is an argument."""
        length, labels = batch.states.shape[1], self.by_scheme[predicates.scheme].labels
        found = []
        for index, (frame, arguments) in enumerate(zip(predicates.frames, gold, strict=True)):
            roles = list(labels.role_rows(frame))
            for start, end, role in arguments:
                prefix, base = split_role(role)
                column = (
                    1 + len(PREFIXES) * roles.index(base) + prefix if base in roles else IGNORED
                )
                found.append((index, start * length + end - 1, column))
        columns = torch.zeros(len(gold), length * length, dtype=torch.long)
        indices, cells, values = torch.tensor(found, dtype=torch.long).reshape(-1, 3).T
        columns[indices, cells] = values
        scores = self(batch, predicates, columns != 0)
        columns = columns * (scores.proposals > NEVER)
        naming = functional.cross_entropy(
            scores.roles.mT, columns.gather(1, scores.cells), reduction="none"
        )
        finding = functional.binary_cross_entropy_with_logits(
            scores.proposals, (columns != 0).float(), reduction="none"
        )
        return naming.sum(1) + 0.5 * finding.sum(1)

    def _views(self, batch: Sentences, predicates: Predicates) -> Tensor:
        """Each word as its predicate sees it: predicates × words × width."""
        scheme, sentences, tokens, frames = predicates
        own, gate = self.predicate(batch.states[sentences, tokens])[:, None].chunk(2, -1)
        word, word_gate = batch.words.index_select(0, sentences).chunk(2, -1)
        own = own + self.by_scheme[scheme].context(frames)[:, None]
        distances = functional.embedding(pair_buckets(word.shape[1])[tokens], self.distances)
        kinships = batch.kinships[sentences, tokens] @ self.kinships
        return functional.relu(word + own + word_gate * gate + distances + kinships)

    def _propose(self, batch: Sentences, predicates: Predicates, views: Tensor) -> Tensor:
        layers, places = self.by_scheme[predicates.scheme], torch.arange(views.shape[1])
        shared = batch.edge_pairs + layers.shapes(batch.shapes)[..., 0].float()
        shared = shared + layers.lengths[0, pair_buckets(len(places))]
        opens, closes = layers.edges(views).float().unbind(-1)
        scores: Tensor = (
            opens[..., None] + closes[:, None] + shared.index_select(0, predicates.sentences)
        )
        is_span = (places[:, None] <= places) & batch.is_word[predicates.sentences][:, None]
        if layers.labels.is_open:
            tokens = predicates.tokens[:, None, None]
            is_span = is_span & ((places < tokens) | (places[:, None] > tokens))
        return scores.masked_fill(~is_span, NEVER).flatten(1)
