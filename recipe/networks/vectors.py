"""Pretrained word vectors and clusters."""

from itertools import islice
from pathlib import Path

import numpy
import torch
from torch import Tensor

from .examples import open_text

MOST_VECTORS = 50_000


def read_vectors(path: Path) -> tuple[dict[str, int], Tensor]:
    """The commonest words of a GloVe text file: each one's row, and the rows."""
    with open_text(path) as lines:
        fields = [line.split() for line in islice(lines, MOST_VECTORS)]
    values = numpy.array([each[1:] for each in fields], dtype=numpy.float32)
    return {each[0]: row for row, each in enumerate(fields)}, torch.tensor(values)


def read_clusters(path: Path) -> dict[str, str]:
    with open_text(path) as lines:
        return {word: bits for bits, word, *_ in (line.rstrip("\n").split("\t") for line in lines)}
