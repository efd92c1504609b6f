"""What the encoders and the heads have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

import torch
from torch import Tensor, nn

NEVER = -1e4
IGNORED = -100
"""The target that PyTorch's cross-entropy skips."""
DISTANCE_BUCKETS = 33
BUCKET_OF_LENGTH = [n if n <= 8 else 8 + math.ceil(2.5 * math.log2(n / 8)) for n in range(64)]


class Encoder(nn.Module, ABC):
    """Sentences to one state a word: sentences × words × `width`."""

    width: int

    @abstractmethod
    def cost(self, words: list[str]) -> int:
        """How many rows the sentence takes in a batch."""


def distance_bucket(distance: Tensor) -> Tensor:
    buckets = torch.tensor(BUCKET_OF_LENGTH)[distance.abs().clamp(max=len(BUCKET_OF_LENGTH) - 1)]
    return DISTANCE_BUCKETS // 2 + buckets * distance.sign()


def pair_buckets(length: int) -> Tensor:
    """The bucket of the distance from each row's word to each column's."""
    places = torch.arange(length)
    return distance_bucket(places - places[:, None])


def small_table(rows: int, columns: int) -> nn.Parameter:
    return nn.Parameter(0.02 * torch.randn(rows, columns))


def padded(rows: Sequence[list[int]], filler: int, length: int | None = None) -> Tensor:
    length = length or max(map(len, rows))
    return torch.tensor([row + [filler] * (length - len(row)) for row in rows])


def take_rows(states: Tensor, places: Tensor) -> Tensor:
    """states[i, places[i, j]]"""
    return states.gather(1, places[..., None].expand(-1, -1, states.shape[-1]))


def batches_by_length(costs: dict[int, int], size: int) -> list[list[int]]:
    batches: list[list[int]] = [[]]
    for index in sorted(costs, key=costs.__getitem__):
        if batches[-1] and (len(batches[-1]) + 1) * costs[index] > size:
            batches.append([])
        batches[-1].append(index)
    return batches


def half_precision() -> torch.autocast:
    """Without the hardware for it, bfloat16 is slower than floats."""
    device = torch.get_default_device().type
    is_fast = (
        torch.cuda.is_bf16_supported()
        if device == "cuda"
        else torch.cpu._is_avx512_bf16_supported()
    )
    return torch.autocast(device, torch.bfloat16, enabled=is_fast)
