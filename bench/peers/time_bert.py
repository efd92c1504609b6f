"""Reads a JSON list of sentences, one for each verb, from each line. Prints BERT's seconds.

AllenNLP's labeller also tags, decodes and builds records, so this is less than it took.
"""

import json
import sys
import time

import torch
from transformers import AutoModel, AutoTokenizer

NAME = "google-bert/bert-base-uncased"
BATCH_SIZE = 32

torch.set_num_threads(1)
tokenizer, model = AutoTokenizer.from_pretrained(NAME), AutoModel.from_pretrained(NAME).eval()
print("BERT-base in PyTorch, once for each verb", flush=True)

for line in sys.stdin:
    # Sorting by length spares it most of the padding.
    texts = sorted(json.loads(line), key=len)
    start = time.perf_counter()
    with torch.inference_mode():
        for at in range(0, len(texts), BATCH_SIZE):
            model(**tokenizer(texts[at : at + BATCH_SIZE], padding=True, return_tensors="pt"))
    print(time.perf_counter() - start, flush=True)
