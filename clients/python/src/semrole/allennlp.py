"""A stand-in for AllenNLP's `SemanticRoleLabelerPredictor`."""

from __future__ import annotations

import json
import os
import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

from .errors import RecordError
from .labeller import Labeller, load

if TYPE_CHECKING:
    from typing_extensions import Self

ARCHIVE = re.compile(r"^hf://|\.(tar\.gz|tgz)([?#].*)?$", re.IGNORECASE)


class Verb(TypedDict):
    verb: str
    description: str
    tags: list[str]


class Prediction(TypedDict):
    verbs: list[Verb]
    words: list[str]


def _is_archive(path: str) -> bool:
    """An archive is packed, or is a folder that was unpacked from one."""
    return bool(ARCHIVE.search(path)) or os.path.isfile(os.path.join(path, "weights.th"))


def _record_of(inputs: Mapping[str, Any], index: int) -> dict[str, str]:
    sentence = inputs.get("sentence") if isinstance(inputs, Mapping) else None
    if not isinstance(sentence, str):
        raise RecordError("BAD_RECORD", 'it has no sentence; give {"sentence": "..."}', index)
    return {"text": sentence}


class Predictor:
    """Gives BIO tags for each verb of a sentence, which is never split."""

    def __init__(self, labeller: Labeller | None = None) -> None:
        """With the bundled model, unless given a labeller such as `semrole.load(url=...)`."""
        self._labeller = labeller or load()

    @classmethod
    def from_path(
        cls, archive_path: str | os.PathLike[str], *_arguments: object, **_settings: object
    ) -> Self:
        """Takes a semrole model. AllenNLP's other arguments (`cuda_device`) are ignored."""
        if not _is_archive(os.fspath(archive_path)):
            return cls(load(archive_path))
        message = (
            f"{archive_path} is an AllenNLP archive, which semrole cannot read. It uses its own "
            "English model, whose labels follow the English Web Treebank, not OntoNotes."
        )
        warnings.warn(message, stacklevel=2)
        return cls()

    def predict(self, sentence: str) -> Prediction:
        return self.predict_json({"sentence": sentence})

    def predict_tokenized(self, tokenized_sentence: Sequence[str]) -> Prediction:
        return self._predict([{"tokens": tokenized_sentence}])[0]

    def predict_json(self, inputs: Mapping[str, Any]) -> Prediction:
        return self.predict_batch_json([inputs])[0]

    def predict_batch_json(self, inputs: Iterable[Mapping[str, Any]]) -> list[Prediction]:
        return self._predict([_record_of(each, index) for index, each in enumerate(inputs)])

    @staticmethod
    def make_srl_string(words: Sequence[str], tags: Sequence[str]) -> str:
        """A verb's `description` from its BIO tags, as in `[ARG0: Ada] [V: left] .`"""
        phrases: list[tuple[str, list[str]]] = []
        for word, tag in zip(words, tags):
            if tag.startswith("I-") and phrases and phrases[-1][0]:
                phrases[-1][1].append(word)
            else:
                phrases.append((tag[2:], [word]))
        return " ".join(
            f"[{role}: {' '.join(phrase)}]" if role else phrase[0] for role, phrase in phrases
        )

    def load_line(self, line: str) -> Any:
        return json.loads(line)

    def dump_line(self, outputs: Prediction) -> str:
        return json.dumps(outputs) + "\n"

    def close(self) -> None:
        self._labeller.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _predict(self, records: Sequence[Mapping[str, object]]) -> list[Prediction]:
        return list(self._labeller._answers(records, "allennlp", {"split": False}))
