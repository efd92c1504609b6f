"""Writes a network as semrole reads it: `network.json`, and floats in `weights.bin`."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from .frame_head import FrameHead
from .labels import SchemeLabels, split_role
from .network import Network
from .recurrent import Recurrent
from .settings import Settings
from .span_network import EDGE_WIDTH, PROPOSALS, SpanNetwork
from .syntax_heads import SyntaxHeads
from .transformer import MOST_PIECES, Transformer

Tensors = dict[str, Tensor]

FEWEST_PREFIXED = 3
"""A `C-` or `R-` role that is seen less often is never given."""


def nested(prefix: str, tensors: Tensors) -> Tensors:
    return {f"{prefix}.{name}": tensor for name, tensor in tensors.items()}


def layers_of(module: nn.Module) -> Tensors:
    """A layer's matrix takes the layer's own name."""
    return {
        name.removesuffix(".weight"): value.clone() for name, value in module.state_dict().items()
    }


def scale_rows(tensors: Tensors, name: str, rows: slice, factor: float) -> None:
    for each in (name, f"{name}.bias"):
        tensors[each][rows] *= factor


def export_transformer(encoder: Transformer) -> tuple[Tensors, dict[str, Any]]:
    tensors = layers_of(encoder) | {"pieces": encoder.pieces}
    for depth in range(len(encoder.layers)):
        scale_rows(
            tensors, f"layers.{depth}.query", slice(None), (encoder.width / encoder.heads) ** -0.5
        )
    ids = encoder.tokenizer.get_vocab()
    settings = {
        "width": encoder.width,
        "inner": len(tensors["layers.0.up"]),
        "heads": encoder.heads,
        "epsilon": encoder.epsilon,
        "layers": len(encoder.layers),
        "mostPieces": MOST_PIECES,
    }
    description = {"settings": settings, "vocabulary": sorted(ids, key=ids.__getitem__)}
    return nested("transformer", tensors), {"transformer": description}


def export_recurrent(encoder: Recurrent) -> tuple[Tensors, dict[str, Any]]:
    def gates(lstm: nn.Module, name: str) -> Tensor:
        """PyTorch has the candidate before the output gate, and semrole after it."""
        given, forgotten, candidate, output = lstm.get_parameter(name).chunk(4)
        return torch.cat([given, forgotten, output, candidate])

    tensors = {"embeddings": encoder.embeddings.weight[:-1]}
    for depth, pair in enumerate(zip(encoder.rightward, encoder.leftward, strict=True)):
        name = f"encoder{depth}"
        tensors[name] = torch.cat([gates(lstm, "weight_ih_l0") for lstm in pair])
        tensors[f"{name}.bias"] = torch.cat(
            [gates(m, "bias_ih_l0") + gates(m, "bias_hh_l0") for m in pair]
        )
        for direction, lstm in zip(("rightward", "leftward"), pair, strict=True):
            tensors[f"{name}.{direction}"] = gates(lstm, "weight_hh_l0")
    description = {
        "features": list(encoder.features),
        "clusters": list(encoder.clusters.items()),
        "vectorWords": len(encoder.vectors) - 1,
    }
    return nested("parser", tensors), {"recurrent": description}


def export_syntax(heads: SyntaxHeads, predicates: FrameHead) -> Tensors:
    tensors = layers_of(heads)
    scale_rows(tensors, "arcs.bilinear", slice(None), heads.arcs.scale)
    # A parser has two scores a word: that it is no predicate, and that it is one.
    for name, row in layers_of(nn.ModuleDict({"predicates": predicates.detector})).items():
        tensors[name] = torch.cat([torch.zeros_like(row), row])
    return tensors


def export_span_network(network: SpanNetwork, scheme: str) -> Tensors:
    own = layers_of(network.by_scheme[scheme])
    tensors = {k: v for k, v in layers_of(network).items() if not k.startswith("schemes.")}
    scale_rows(tensors, "pairs", slice(EDGE_WIDTH), EDGE_WIDTH**-0.5)
    return tensors | {
        **{name: own[name] for name in ("contexts", "edges", "edges.bias")},
        "shapeOdds": own["shapes"],
        "lengthOdds": own["lengths"],
        "roles": torch.cat([own["roles"], own["prefixes"]]),
    }


def describe_scheme(network: Network, scheme: str, labels: SchemeLabels) -> dict[str, Any]:
    seen = Counter(
        role
        for example in network.examples
        if example.source != "model"
        for _, _, arguments in example.propositions.get(scheme, [])
        for _, _, role in arguments or []
    )
    given = [
        role
        for role, count in seen.most_common()
        if split_role(role)[1] in labels.roles
        and (count >= FEWEST_PREFIXED or not split_role(role)[0])
    ]
    traits = [
        [
            number
            for role, (own, *rows) in labels.role_rows(frame).items()
            for row in rows
            for number in (own, row)
            if row != labels.undefined_row
        ]
        for frame in labels.frames
    ]
    return {
        "frames": list(labels.frames),
        "roleNames": list(labels.roles),
        "roles": given if labels.is_open else list(dict.fromkeys([*given, *labels.roles])),
        "traits": traits,
        "proposals": PROPOSALS,
    }


@torch.no_grad()
def export(network: Network, settings: Settings, folder: Path) -> None:
    encoder, labels = network.encoder, network.labels
    assert isinstance(encoder, Transformer | Recurrent)
    tensors, description = (
        export_transformer(encoder)
        if isinstance(encoder, Transformer)
        else export_recurrent(encoder)
    )
    tensors |= nested("parser", export_syntax(network.syntax, network.frame_heads["propbank"]))
    for scheme, head in network.frame_heads.items():
        own = layers_of(nn.ModuleDict({"weights": head.detector}))
        frames = layers_of(nn.ModuleDict({"query": head.query})) | {"vectors": head.frame_vectors()}
        tensors |= nested(f"{scheme}.detector", own) | nested(f"{scheme}.frames", frames)
        tensors |= nested(f"{scheme}.network", export_span_network(network.spans, scheme))
    matrices = {name: torch.atleast_2d(tensor).float().cpu() for name, tensor in tensors.items()}
    description |= {
        "shapes": {name: list(matrix.shape) for name, matrix in matrices.items()},
        "sizes": {"arc": settings.arc_width, "relation": settings.relation_width},
        "labels": {
            "tags": list(labels.tags),
            "relations": list(labels.relations),
            "rootRelations": sorted(labels.relations[each] for each in labels.root_relations),
            "innerRelations": sorted(labels.relations[each] for each in labels.inner_relations),
            "hasPredicates": True,
        },
        "schemes": {
            name: describe_scheme(network, name, each) for name, each in labels.schemes.items()
        },
    }
    if isinstance(encoder, Recurrent):
        embedding = encoder.embeddings.embedding_dim
        description["sizes"] |= {
            "embedding": embedding,
            "lstm": settings.lstm_width,
            "layers": settings.layers,
        }
    (folder / "weights.bin").write_bytes(
        b"".join(m.detach().numpy().tobytes() for m in matrices.values())
    )
    # The description comes last and whole, since it tells that this step is done.
    partial = folder / "network.partial"
    partial.write_text(json.dumps(description), encoding="utf-8")
    partial.replace(folder / "network.json")
