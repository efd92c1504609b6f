"""A stack of BiLSTMs over spelling, clusters and frozen vectors, as in `@semrole/encoders`."""

from collections import Counter
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional

from .examples import Example
from .labels import numbered
from .layers import Encoder, take_rows
from .settings import Settings
from .spelling import feature_key, plain_spelling, spelling_features

EMBEDDING_WIDTH = 64
MOST_FEATURES = 45_000
KEPT_VECTORS = 32_000
"""The rarer ones would not fit into the file."""
FEATURE_DROPOUT = 0.08
"""Leaving out a word's own row teaches the others to stand in for an unknown word."""


class Recurrent(Encoder):
    vectors: Tensor

    def __init__(
        self,
        settings: Settings,
        examples: list[Example],
        clusters: dict[str, str],
        vector_rows: dict[str, int],
        vectors: Tensor,
        learnt: set[int],
    ) -> None:
        """`learnt` has the keys of the features whose rows training starts from."""
        super().__init__()
        self.width = 2 * settings.lstm_width
        words = Counter(word for example in examples for word in example.words)
        plain = {plain_spelling(word) for word in words}
        self.clusters = {
            word: bits
            for word, bits in clusters.items()
            if word in plain or (word.lower() in vector_rows and word[1:] == word[1:].lower())
        }
        counts: Counter[tuple[int, str]] = Counter()
        for word, count in words.items():
            counts.update(dict.fromkeys(self._features(plain_spelling(word)), count))
        for word in [*clusters, *vector_rows] if learnt else []:
            counts.update({each: 0 for each in self._features(word) if each not in counts})
        ranked = sorted(counts, key=lambda each: (feature_key(*each) not in learnt, -counts[each]))
        self.features = numbered(ranked[:MOST_FEATURES])
        self.vector_rows = {word: row for word, row in vector_rows.items() if row < KEPT_VECTORS}
        vectors = vectors[:KEPT_VECTORS]
        self.rows_of = cache(self._rows)

        # The last row of each table is for what is unknown, and stays zero.
        self.embeddings = nn.EmbeddingBag(
            len(self.features) + 1, EMBEDDING_WIDTH, mode="sum", padding_idx=-1
        )
        self.embeddings.weight.data *= 0.05
        scaled = vectors / vectors.square().mean().sqrt()
        self.register_buffer("vectors", functional.pad(scaled, (0, 0, 0, 1)), persistent=False)
        self.dropout = nn.Dropout(settings.dropout)
        inputs = [EMBEDDING_WIDTH + vectors.shape[1]] + [self.width] * (settings.layers - 1)
        self.rightward, self.leftward = (
            nn.ModuleList(nn.LSTM(size, settings.lstm_width, batch_first=True) for size in inputs)
            for _ in range(2)
        )

    def cost(self, words: list[str]) -> int:
        return len(words)

    def forward(self, sentences: list[list[str]]) -> Tensor:
        lengths = torch.tensor([len(words) for words in sentences])[:, None]
        places = torch.arange(int(lengths.max()))
        is_word = places < lengths
        embedded = self._embed([word for words in sentences for word in words])
        states = embedded.new_zeros(*is_word.shape, embedded.shape[1]).index_put(
            (is_word,), embedded
        )
        # Reversing each sentence in place is much faster on a CPU than packed sequences are.
        backwards = torch.where(is_word, lengths - 1 - places, places)
        for rightward, leftward in zip(self.rightward, self.leftward, strict=True):
            states = self.dropout(states)
            reversed_states = leftward(take_rows(states, backwards))[0]
            states = torch.cat([rightward(states)[0], take_rows(reversed_states, backwards)], -1)
        return states

    def _embed(self, words: list[str]) -> Tensor:
        rows = torch.tensor([self.rows_of(word) for word in words])
        features, vectors = rows[:, :-1], rows[:, -1]
        if self.training:
            features[:, 0].masked_fill_(torch.rand(len(rows)) < FEATURE_DROPOUT, len(self.features))
        return torch.cat([self.embeddings(features), self.vectors[vectors]], -1)

    def _features(self, plain: str) -> list[tuple[int, str]]:
        spellings = (plain, plain.lower(), plain[:1].upper() + plain.lower()[1:])
        return spelling_features(plain, next(filter(None, map(self.clusters.get, spellings)), ""))

    def _rows(self, word: str) -> list[int]:
        plain = plain_spelling(word)
        rows = [self.features.get(feature, len(self.features)) for feature in self._features(plain)]
        return [*rows, self.vector_rows.get(plain, self.vector_rows.get(plain.lower(), -1))]
