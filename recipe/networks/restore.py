"""Puts the weights of a model file back into a network: `export.py` the other way round."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from .network import Network
from .recurrent import Recurrent
from .span_network import EDGE_WIDTH
from .spelling import feature_key
from .start import Start
from .transformer import Transformer

UNDEFINED_ROLE_BIAS = -3.0
"""A model file has no use for the row that warns of a role which the frame lacks."""


def fill(module: nn.Module, start: Start, prefix: str, skip: tuple[str, ...] = ()) -> None:
    for name, parameter in module.named_parameters():
        if not name.startswith(skip):
            stored = start.tensors[f"{prefix}.{name.removesuffix('.weight')}"]
            parameter.copy_(stored.view_as(parameter))


def fill_rows(
    table: Tensor, rows: Mapping[Any, int], stored: Tensor, names: Sequence[Hashable]
) -> None:
    """Copies each stored row to the row of the same name, if there is one."""
    pairs = [(rows[name], at) for at, name in enumerate(names) if name in rows]
    own, theirs = torch.tensor(pairs, dtype=torch.long).reshape(-1, 2).T
    table[own] = stored[theirs]


def scale(layer: nn.Module, factor: float, rows: slice = slice(None)) -> None:
    for parameter in layer.parameters():
        parameter[rows] *= factor


def restore_transformer(encoder: Transformer, start: Start) -> None:
    fill(encoder, start, "transformer", skip=("positions",))
    positions = start.tensors["transformer.positions"]
    encoder.positions[: len(positions)] = positions
    for layer in encoder.layers:
        scale(layer.get_submodule("query"), (encoder.width / encoder.heads) ** 0.5)


def restore_recurrent(encoder: Recurrent, start: Start) -> None:
    def gates(stored: Tensor) -> Tensor:
        given, forgotten, output, candidate = stored.chunk(4)
        return torch.cat([given, forgotten, candidate, output])

    rows = {feature_key(*feature): row for feature, row in encoder.features.items()}
    keys = start.description["featureKeys"]
    fill_rows(encoder.embeddings.weight.zero_(), rows, start.tensors["parser.embeddings"], keys)
    for depth, pair in enumerate(zip(encoder.rightward, encoder.leftward, strict=True)):
        name = f"parser.encoder{depth}"
        inputs, biases = start.tensors[name].chunk(2), start.tensors[f"{name}.bias"][0].chunk(2)
        for side, (direction, lstm) in enumerate(zip(("rightward", "leftward"), pair, strict=True)):
            state = {
                "weight_ih_l0": gates(inputs[side]),
                "weight_hh_l0": gates(start.tensors[f"{name}.{direction}"]),
                "bias_ih_l0": gates(biases[side]),
                "bias_hh_l0": torch.zeros_like(biases[side]),
            }
            lstm.load_state_dict(state)


def restore_scheme(network: Network, scheme: str, start: Start) -> None:
    labels, described = network.labels.schemes[scheme], start.description["schemes"][scheme]
    head, layers = network.frame_heads[scheme], network.spans.by_scheme[scheme]
    fill(nn.ModuleDict({"weights": head.detector}), start, f"{scheme}.detector")
    fill(nn.ModuleDict({"query": head.query}), start, f"{scheme}.frames")
    fill_rows(
        head.own, labels.frames, start.tensors[f"{scheme}.frames.vectors"], described["frames"]
    )

    prefix = f"{scheme}.network"
    fill(nn.ModuleDict({"edges": layers.edges, "shapeOdds": layers.shapes}), start, prefix)
    layers.lengths.copy_(start.tensors[f"{prefix}.lengthOdds"])
    contexts, roles = start.tensors[f"{prefix}.contexts"], start.tensors[f"{prefix}.roles"]
    if labels.is_open:
        layers.contexts.copy_(contexts)
    else:
        fill_rows(layers.contexts, labels.frames, contexts, described["frames"])
    layers.prefixes.copy_(roles[-2:])
    fill_rows(layers.roles, labels.roles, roles, described["roleNames"])
    for row, group in start.trait_groups(scheme).items():
        layers.roles[labels.group_rows[group]] += roles[row]
    layers.roles[labels.undefined_row, -1] = UNDEFINED_ROLE_BIAS


@torch.no_grad()
def restore(network: Network, start: Start) -> None:
    encoder = network.encoder
    if isinstance(encoder, Transformer):
        restore_transformer(encoder, start)
    else:
        assert isinstance(encoder, Recurrent)
        restore_recurrent(encoder, start)
    fill(network.syntax, start, "parser")
    scale(network.syntax.arcs.bilinear, 1 / network.syntax.arcs.scale)
    fill(network.spans, start, "propbank.network", skip=("schemes",))
    scale(network.spans.pairs, EDGE_WIDTH**0.5, slice(EDGE_WIDTH))
    for scheme in network.frame_heads:
        restore_scheme(network, scheme, start)
