"""Which words are predicates, and which frames they evoke, in one scheme."""

import re

import torch
from torch import Tensor, nn
from torch.nn import functional

from .examples import Example
from .labels import SchemeLabels
from .layers import NEVER, padded, small_table
from .lexicon import Frame

FRAME_WIDTH = 96
UNLISTED = -8.0
"""FrameNet's lexicon has gaps, so a frame that does not list the word is unlikely, not barred."""


def describe(frame: Frame, rows: dict[str, int], vectors: Tensor) -> Tensor:
    """The mean vector of the words that the lexicon uses of a frame."""
    texts = [frame.get("description", ""), *(unit["lemma"] for unit in frame["units"])]
    texts += [role.get("description", "") for role in frame["roles"]]
    words = sorted(set(re.findall(r"[a-z]{4,}", " ".join(texts).lower())) & rows.keys())
    return vectors[[rows[word] for word in words]].sum(0) / max(len(words), 1)


class FrameHead(nn.Module):
    descriptions: Tensor

    def __init__(
        self, scheme: str, labels: SchemeLabels, inputs: int, rows: dict[str, int], vectors: Tensor
    ) -> None:
        super().__init__()
        self.scheme, self.labels = scheme, labels
        self.detector, self.query = nn.Linear(inputs, 1), nn.Linear(inputs, FRAME_WIDTH)
        # The last column is a bias. It starts in favour of PropBank's first senses.
        self.own = small_table(len(labels.frames), FRAME_WIDTH + 1)
        self.own.data[:, -1] = torch.tensor([float(name.endswith(".01")) for name in labels.frames])
        means = torch.stack(
            [describe(labels.lexicon.frames[f], rows, vectors) for f in labels.frames]
        )
        self.register_buffer("descriptions", means - means.mean(0), persistent=False)
        self.described = nn.Linear(vectors.shape[1], FRAME_WIDTH + 1, bias=False)
        nn.init.zeros_(self.described.weight)

    def frame_vectors(self, frames: Tensor | None = None) -> Tensor:
        """A frame that training hardly shows is still known by its description."""
        frames = torch.arange(len(self.own)) if frames is None else frames
        vectors: Tensor = self.described(self.descriptions[frames]).float()
        return vectors + functional.embedding(frames, self.own)

    def scores(self, states: Tensor, options: list[set[str]]) -> tuple[Tensor, Tensor]:
        """Predicates × columns, and the frame of each column; -1 is padding."""
        listed = padded(
            [sorted(self.labels.frames[f] for f in each) or [-1] for each in options], -1
        )
        query = functional.pad(self.query(states).float(), (0, 1), value=1.0)
        if self.labels.is_open:
            scores = (self.frame_vectors(listed.clamp(min=0)) * query[:, None]).sum(-1)
            return scores.masked_fill(listed < 0, NEVER), listed
        every = torch.arange(len(self.own))
        is_listed = (listed[..., None] == every).any(1)
        scores = (query @ self.frame_vectors().T).float() + UNLISTED * ~is_listed
        return scores, every.expand(len(options), -1)

    def best(self, states: Tensor, places: list[tuple[list[str], int]]) -> list[str]:
        """The likeliest frame of each word. One that the lexicon lacks gets a first sense."""
        scores, columns = self.scores(states, [self.labels.lexicon.options(*at) for at in places])
        names, chosen = list(self.labels.frames), columns.gather(1, scores.argmax(1, keepdim=True))
        return [
            names[frame] if frame >= 0 else f"{words[token].lower()}.01"
            for [frame], (words, token) in zip(chosen.tolist(), places, strict=True)
        ]

    def frame_losses(self, states: Tensor, places: list[tuple[Example, int, str]]) -> Tensor:
        """One loss a predicate; none for a frame that the lexicon lacks."""
        lexicon, frames = self.labels.lexicon, self.labels.frames
        options = [
            lexicon.options(example.words, token) | (frames.keys() & {frame})
            for example, token, frame in places
        ]
        scores, columns = self.scores(states, options)
        is_gold = columns == torch.tensor([frames.get(frame, -2) for *_, frame in places])[:, None]
        return -(scores.log_softmax(-1) * is_gold).sum(-1)

    def detection_losses(self, states: Tensor, batch: list[Example]) -> Tensor:
        """One loss a sentence."""
        gold = padded([self._detection_targets(each) for each in batch], -1, states.shape[1])
        logits = self.detector(states)[..., 0].float()
        losses = functional.binary_cross_entropy_with_logits(logits, gold.float(), reduction="none")
        return (losses * (gold >= 0)).sum(-1)

    def _detection_targets(self, example: Example) -> list[int]:
        """1 for a predicate, 0 for none, -1 where the example does not tell."""
        # The frame files show nouns as predicates that running text seldom uses so.
        is_silent = self.labels.is_open and example.source == "exemplar"
        if is_silent or self.scheme not in example.propositions:
            return []
        targets = [0 if example.source in ("gold", "model") else -1] * len(example.words)
        if example.source == "model" and not self.labels.is_open:
            # The teacher misses the verbs that FrameNet's full text lacks.
            lexicon = self.labels.lexicon
            for at, word in enumerate(example.words):
                if (
                    example.syntax[at].upos == "VERB"
                    and lexicon.stems(word.lower()) & lexicon.verbs
                ):
                    targets[at] = -1
        for token, _, _ in example.propositions[self.scheme]:
            targets[token] = 1
        return targets
