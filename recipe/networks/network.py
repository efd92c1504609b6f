"""An encoder with all its heads. They learn together, and an example teaches what it has."""

import torch
from torch import Tensor, nn

from .corpora import Corpora
from .curriculum import plan_examples
from .examples import SCHEMES, Example
from .frame_head import FrameHead
from .labels import Labels
from .layers import Encoder, half_precision
from .recurrent import Recurrent
from .settings import Settings
from .span_network import Predicates, Sentences, SpanNetwork
from .start import Start
from .syntax_heads import SyntaxHeads
from .transformer import Transformer
from .vectors import read_clusters, read_vectors

TEACHER_FRAMENET_WEIGHT = 0.4
"""The teacher saw no exemplars, so a student can know FrameNet better than it did."""


def weight_of(example: Example, scheme: str) -> float:
    return TEACHER_FRAMENET_WEIGHT if (example.source, scheme) == ("model", "framenet") else 1.0


class Network(nn.Module):
    def __init__(self, corpora: Corpora, settings: Settings, start: Start | None = None) -> None:
        """With a `start`, it is laid out so that `restore` can put those weights into it."""
        super().__init__()
        torch.manual_seed(settings.seed)
        lexicons = corpora.lexicons()
        self.examples = plan_examples(corpora, lexicons, settings)
        self.labels = Labels(lexicons, self.examples, start)
        rows, vectors = read_vectors(corpora.source("vectors"))
        self.encoder: Encoder
        if settings.encoder == "bilstm":
            clusters = read_clusters(corpora.source("clusters"))
            learnt = set(start.description["featureKeys"] if start else [])
            self.encoder = Recurrent(settings, self.examples, clusters, rows, vectors, learnt)
        else:
            self.encoder = Transformer(settings)
        width = self.encoder.width
        self.dropout = nn.Dropout(settings.dropout)
        self.syntax = SyntaxHeads(self.labels, width, settings)
        self.frame_heads = {
            scheme: FrameHead(scheme, labels, width, rows, vectors)
            for scheme, labels in self.labels.schemes.items()
        }
        self.frames = nn.ModuleDict(self.frame_heads)
        self.spans = SpanNetwork(self.labels, width, settings.span_width)

    def read(self, sentences: list[list[str]]) -> tuple[Sentences, Tensor]:
        """The one pass of the encoder, and the arcs' scores."""
        # The heads' shapes change with every batch, which costs bfloat16 more than it saves.
        with half_precision():
            states = self.dropout(self.encoder(sentences)).float()
        is_word = torch.arange(states.shape[1]) < torch.tensor([len(s) for s in sentences])[:, None]
        arc_scores = self.syntax.arcs(states, is_word)
        return self.spans.prepare(states, is_word, arc_scores), arc_scores

    def loss(self, batch: list[Example]) -> Tensor:
        """The mean over the batch's words."""
        sentences, arc_scores = self.read([example.words for example in batch])
        total = self.syntax.loss(sentences.states, arc_scores, batch)
        for scheme in SCHEMES:
            total = total + self._scheme_loss(scheme, sentences, batch)
        return total / sentences.is_word.sum()

    def _scheme_loss(self, scheme: str, sentences: Sentences, batch: list[Example]) -> Tensor:
        head, states = self.frame_heads[scheme], sentences.states
        weights = torch.tensor([weight_of(example, scheme) for example in batch])
        total = 0.5 * (weights * head.detection_losses(states, batch)).sum()
        found = [
            (at, p) for at, each in enumerate(batch) for p in each.propositions.get(scheme, [])
        ]
        if found:
            rows, tokens = torch.tensor([(at, p.token) for at, p in found]).T
            places = [(batch[at], p.token, p.frame) for at, p in found]
            total = total + (weights[rows] * head.frame_losses(states[rows, tokens], places)).sum()
        found = [
            (at, p)
            for at, p in found
            if p.arguments is not None and (head.labels.is_open or p.frame in head.labels.frames)
        ]
        if found:
            rows, tokens = torch.tensor([(at, p.token) for at, p in found]).T
            predicates = Predicates(scheme, rows, tokens, [p.frame for _, p in found])
            losses = self.spans.losses(sentences, predicates, [p.arguments or [] for _, p in found])
            total = total + (weights[rows] * losses).sum()
        return total
