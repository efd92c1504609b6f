"""The files that the TypeScript steps leave in the work folder."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .examples import SCHEMES, read_json_lines, read_records
from .lexicon import Lexicon, read_lexicons


@dataclass(frozen=True)
class Corpora:
    """`sources.json` says where the large files lie."""

    folder: Path

    def split(self, scheme: str, name: str = "train") -> Path:
        """`train`, `dev`, or the lexicon's own `exemplars`."""
        return self.folder / f"{scheme}-{name}.jsonl"

    def source(self, name: str) -> Path:
        return Path(json.loads((self.folder / "sources.json").read_text(encoding="utf-8"))[name])

    def lexicons(self) -> dict[str, Lexicon]:
        lemmas = defaultdict(set)
        for record in read_json_lines(self.split("propbank")):
            for token in record["tokens"]:
                lemmas[token["text"].lower()].add(token.get("lemma", "").lower())
        lexicons = read_lexicons(self.folder / "lexicons.json", lemmas)
        for scheme in SCHEMES:
            lexicons[scheme].learn(scheme, read_records(self.split(scheme)))
        return lexicons
