"""The weights that training goes on from, which `recipe/start.ts` writes as an export."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy
import torch
from torch import Tensor

Group = frozenset[tuple[str, str]]
"""The pairs of a frame and a role whose vectors share a row."""


class Start:
    def __init__(self, folder: Path) -> None:
        self.description: dict[str, Any] = json.loads((folder / "network.json").read_bytes())
        shapes = self.description["shapes"]
        floats = torch.tensor(numpy.fromfile(folder / "weights.bin", dtype=numpy.float32))
        pieces = floats.split([rows * columns for rows, columns in shapes.values()])
        self.tensors: dict[str, Tensor] = {
            name: piece.view(shape)
            for (name, shape), piece in zip(shapes.items(), pieces, strict=True)
        }

    def trait_groups(self, scheme: str) -> dict[int, Group]:
        """A model file does not name its traits, so each row is known by the roles that use it."""
        own = self.description["schemes"][scheme]
        users = defaultdict(set)
        for frame, pairs in zip(own["frames"], own["traits"], strict=True):
            for role, row in zip(pairs[::2], pairs[1::2], strict=True):
                users[row].add((frame, own["roleNames"][role]))
        return {row: frozenset(group) for row, group in users.items()}
