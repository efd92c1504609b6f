"""One network's settings, as `recipe/plan.ts` writes them."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    encoder: str
    """`bilstm`, or a transformer's name on Hugging Face, or its folder."""
    revision: str
    """The commit of a transformer on Hugging Face."""
    layers: int
    frozen_layers: int
    lstm_width: int
    arc_width: int
    relation_width: int
    span_width: int
    """A multiple of four, as `lstm_width` is."""
    dropout: float
    encoder_rate: float
    head_rate: float
    batch_size: int
    """In word pieces, or in words for a BiLSTM."""
    propbank_passes: int
    framenet_passes: int
    model_labelled_words: int
    """The text is repeated if it has fewer."""
    restyled_words: int
    propbank_exemplar_words: int
    framenet_exemplar_words: int
    recast_words: int
    start_share: float
    """The result is a mean of the first and the last weights, with this share of the first."""
    seed: int

    @staticmethod
    def read(path: Path) -> "Settings":
        return Settings(**json.loads(path.read_text(encoding="utf-8")))
