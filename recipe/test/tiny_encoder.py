"""Usage: tiny_encoder.py FOLDER. Writes a random BERT in Hugging Face's layout."""

import json
import string
import sys
from pathlib import Path

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

WIDTH, INNER, POSITIONS = 16, 24, 42
LETTERS = string.ascii_lowercase + string.digits + "σοδß中"
WORDS = ["the", "sold", "bought", "ada", "loom", "un", "##ed", "##ing", "##able", "##oo", "cafe"]
VOCABULARY = [
    *["[PAD]", "[UNK]", "[CLS]", "[SEP]", *string.punctuation, "£", *WORDS],
    *(prefix + letter for prefix in ("", "##") for letter in LETTERS),
]

folder = Path(sys.argv[1])
folder.mkdir(parents=True)
ids = {piece: at for at, piece in enumerate(VOCABULARY)}
tokenizer = Tokenizer(models.WordPiece(ids, unk_token="[UNK]"))
tokenizer.normalizer = normalizers.BertNormalizer()
tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
tokenizer.save(str(folder / "tokenizer.json"))

torch.manual_seed(1)
tables = {"word": len(ids), "position": POSITIONS, "token_type": 2}
weights = {f"embeddings.{k}_embeddings.weight": torch.randn(n, WIDTH) for k, n in tables.items()}
shapes = {"embeddings.LayerNorm": (WIDTH,)}
for depth in range(2):
    layer = {f"attention.self.{name}": (WIDTH, WIDTH) for name in ("query", "key", "value")} | {
        "attention.output.dense": (WIDTH, WIDTH),
        "attention.output.LayerNorm": (WIDTH,),
        "intermediate.dense": (INNER, WIDTH),
        "output.dense": (WIDTH, INNER),
        "output.LayerNorm": (WIDTH,),
    }
    shapes |= {f"encoder.layer.{depth}.{name}": shape for name, shape in layer.items()}
for name, shape in shapes.items():
    weights[f"{name}.weight"] = 0.3 * torch.randn(shape) + (len(shape) == 1)
    weights[f"{name}.bias"] = 0.1 * torch.randn(shape[0])
save_file(weights, folder / "model.safetensors")

sizes = {"hidden_size": WIDTH, "intermediate_size": INNER, "num_attention_heads": 2}
config = {"model_type": "bert", "layer_norm_eps": 1e-12, **sizes}
(folder / "config.json").write_text(json.dumps(config))
