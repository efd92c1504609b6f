"""The lower layers of a pretrained BERT or RoBERTa, with an embedding added for letter case."""

import json
import re
from functools import cache
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from .layers import NEVER, Encoder, padded, take_rows
from .settings import Settings
from .spelling import letter_case, plain_spelling

MOST_PIECES = 5
"""A longer word keeps its first pieces and its last."""
GLUED = re.compile(r"[.,;:!?)%]+|'(s|re|ve|ll|d|m)|n't")
"""RoBERTa saw these without a space before them."""
PRETRAINED_NAMES = {
    "mixed": "attention.output.dense",
    "mixedNorm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "downNorm": "output.LayerNorm",
}


def pretrained_folder(name: str, revision: str) -> Path:
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    if Path(name).is_dir():
        return Path(name)
    try:
        return Path(snapshot_download(name, revision=revision, allow_patterns=files))
    except OSError as error:
        remedy = f"copy its {', '.join(files)} into a folder, and name that as the plan's encoder"
        raise SystemExit(f"{name} cannot be had from Hugging Face ({error}); {remedy}") from error


def read_weights(folder: Path) -> dict[str, Tensor]:
    def modern(name: str) -> str:
        return (
            re.sub(r"^(ro)?berta?\.", "", name).replace("gamma", "weight").replace("beta", "bias")
        )

    return {modern(k): v.float() for k, v in load_file(folder / "model.safetensors").items()}


class Layer(nn.Module):
    def __init__(self, width: int, inner: int, heads: int, epsilon: float) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.keyValue = nn.Linear(width, width), nn.Linear(width, 2 * width)
        self.mixed, self.mixedNorm = nn.Linear(width, width), nn.LayerNorm(width, epsilon)
        self.up, self.down = nn.Linear(width, inner), nn.Linear(inner, width)
        self.downNorm = nn.LayerNorm(width, epsilon)

    def load_pretrained(self, weights: dict[str, Tensor], prefix: str) -> None:
        state: dict[str, Tensor] = {}
        for kind in ("weight", "bias"):
            query, key, value = (
                weights[f"{prefix}.attention.self.{name}.{kind}"]
                for name in ("query", "key", "value")
            )
            state |= {f"query.{kind}": query, f"keyValue.{kind}": torch.cat([key, value])}
            for ours, theirs in PRETRAINED_NAMES.items():
                state[f"{ours}.{kind}"] = weights[f"{prefix}.{theirs}.{kind}"]
        self.load_state_dict(state)

    def forward(self, asking: Tensor, every: Tensor, padding: Tensor) -> Tensor:
        """New states for the `asking` pieces, which attend to `every` one."""
        query = self.query(asking).unflatten(-1, (self.heads, -1)).transpose(1, 2)
        key, value = self.keyValue(every).unflatten(-1, (2, self.heads, -1)).permute(2, 0, 3, 1, 4)
        # On a CPU, PyTorch's own attention is slower to differentiate than all the rest.
        odds = (query * query.shape[-1] ** -0.5) @ key.mT + padding.to(query.dtype)
        mixed = odds.softmax(-1) @ value
        states = self.mixedNorm(asking + self.mixed(mixed.transpose(1, 2).flatten(2)))
        result: Tensor = self.downNorm(states + self.down(functional.gelu(self.up(states))))
        return result


class Transformer(Encoder):
    pieces: Tensor

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        folder = pretrained_folder(settings.encoder, settings.revision)
        config, weights = json.loads((folder / "config.json").read_bytes()), read_weights(folder)
        is_roberta = config["model_type"] == "roberta"
        self.width, self.epsilon = config["hidden_size"], config["layer_norm_eps"]
        self.heads = config["num_attention_heads"]
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        # A user's "[SEP]" is text like any other.
        self.tokenizer.encode_special_tokens = True
        marks = ("<s>", "</s>", "<unk>") if is_roberta else ("[CLS]", "[SEP]", "[UNK]")
        self.opening, self.closing, self.unknown = map(
            self.tokenizer.get_vocab().__getitem__, marks
        )
        self.pieces_of = cache(self._split)

        self.register_buffer(
            "pieces", weights["embeddings.word_embeddings.weight"], persistent=False
        )
        positions = weights["embeddings.position_embeddings.weight"][2 if is_roberta else 0 :]
        self.positions = nn.Parameter(
            positions + weights["embeddings.token_type_embeddings.weight"][0]
        )
        self.cases = nn.Parameter(torch.zeros(3, self.width))
        self.norm = nn.LayerNorm(self.width, self.epsilon)
        self.norm.load_state_dict(
            {k: weights[f"embeddings.LayerNorm.{k}"] for k in ("weight", "bias")}
        )
        self.layers = nn.ModuleList()
        for depth in range(settings.layers):
            layer = Layer(self.width, config["intermediate_size"], self.heads, self.epsilon)
            layer.load_pretrained(weights, f"encoder.layer.{depth}")
            self.layers.append(layer.requires_grad_(depth >= settings.frozen_layers))
        if settings.frozen_layers:
            for frozen in (self.positions, self.cases, self.norm):
                frozen.requires_grad_(False)

    def cost(self, words: list[str]) -> int:
        return 2 + sum(len(self.pieces_of(word)[0]) for word in words)

    def forward(self, sentences: list[list[str]]) -> Tensor:
        ids, cases, firsts = zip(*map(self._lay_out, sentences), strict=True)
        pieces = padded(ids, -1)
        cased = functional.embedding(padded(cases, 0), self.cases)
        states = self.norm(self.pieces[pieces] + self.positions[: pieces.shape[1]] + cased)
        padding = ((pieces < 0) * NEVER)[:, None, None]
        *lower, top = self.layers
        for layer in lower:
            states = layer(states, states, padding)
        # A word's state is that of its first piece, so the others need no last layer.
        result: Tensor = top(take_rows(states, padded(firsts, 0)), states, padding)
        return result

    def _lay_out(self, words: list[str]) -> tuple[list[int], list[int], list[int]]:
        ids, cases, firsts = [self.opening], [0], []
        for pieces, case in map(self.pieces_of, words):
            firsts.append(len(ids))
            ids += pieces
            cases += [case] * len(pieces)
        return [*ids, self.closing], [*cases, 0], firsts

    def _split(self, word: str) -> tuple[list[int], int]:
        plain = plain_spelling(word)
        spaced = plain if GLUED.fullmatch(plain) else f" {plain}"
        ids = self.tokenizer.encode(spaced, add_special_tokens=False).ids or [self.unknown]
        kept = ids if len(ids) <= MOST_PIECES else [*ids[: MOST_PIECES - 1], ids[-1]]
        return kept, letter_case(plain)
