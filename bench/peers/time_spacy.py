"""Reads a JSON list of texts from each line of input, and prints the seconds that spaCy takes."""

import json
import sys
import time

import spacy

nlp = spacy.load("en_core_web_sm", exclude=["ner"])
print(f"spaCy {spacy.__version__}, en_core_web_sm without NER", flush=True)

for line in sys.stdin:
    texts = json.loads(line)
    start = time.perf_counter()
    for _ in nlp.pipe(texts):
        pass
    print(time.perf_counter() - start, flush=True)
