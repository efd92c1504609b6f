"""The component that `nlp.add_pipe("semrole")` adds."""

import os
import shutil
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Optional, Union

from spacy.language import Language
from spacy.pipeline import Sentencizer
from spacy.tokens import Doc, Token
from spacy.util import minibatch, raise_error

from .errors import SemroleError, code_and_message
from .labeller import Labeller
from .options import Settings
from .records import Sentence
from .spans import Mark, add_extensions, marks_of, store_marks

MODEL_FILE = "model.safetensors"

ErrorHandler = Callable[[str, Any, list[Doc], Exception], object]


def _words_by_sentence(doc: Doc) -> list[list[Token]]:
    """Where nothing has marked sentences, spaCy's own rule finds them. White space is no word."""
    if doc.has_annotation("SENT_START"):
        starts = [bool(token.is_sent_start) for token in doc]
    else:
        starts = Sentencizer().predict([doc])[0]
    sentences: list[list[Token]] = [[]]
    for token, is_start in zip(doc, starts):
        if is_start:
            sentences.append([])
        if not token.is_space:
            sentences[-1].append(token)
    return [words for words in sentences if words]


class RoleLabeller:
    """Labels spaCy's own tokens and sentences. Its trees, of another convention, go unused."""

    def __init__(self, name: str, model: Optional[str], settings: Settings) -> None:
        self.name = name
        self._model, self._settings = model, settings
        self._labeller = Labeller(model, **settings)
        self._error_handler: ErrorHandler = raise_error

    def __call__(self, doc: Doc) -> Doc:
        ((_, sentences, results),) = self._label([doc])
        return self._annotate(doc, sentences, results)

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            for doc, sentences, results in self._label(docs):
                try:
                    self._annotate(doc, sentences, results)
                except SemroleError as error:
                    self._error_handler(self.name, self, [doc], error)
                else:
                    yield doc

    def set_error_handler(self, error_handler: ErrorHandler) -> None:
        self._error_handler = error_handler

    def get_error_handler(self) -> ErrorHandler:
        return self._error_handler

    def to_disk(self, path: Union[str, Path], *, exclude: Sequence[str] = ()) -> None:
        """A model file is copied, so that the saved pipeline can be moved."""
        copy = Path(path) / MODEL_FILE
        copy.parent.mkdir(parents=True, exist_ok=True)
        if self._model is None or not os.path.isfile(self._model):
            copy.unlink(missing_ok=True)
        elif not (copy.exists() and copy.samefile(self._model)):
            shutil.copyfile(self._model, copy)

    def from_disk(self, path: Union[str, Path], *, exclude: Sequence[str] = ()) -> "RoleLabeller":
        copy = Path(path) / MODEL_FILE
        if copy.exists():
            self._labeller.close()
            self._model = str(copy.absolute())
            self._labeller = Labeller(self._model, **self._settings)
        return self

    def close(self) -> None:
        self._labeller.close()

    def _label(self, docs: list[Doc]) -> Iterator[tuple[Doc, list[list[Token]], list[Sentence]]]:
        sentences = [_words_by_sentence(doc) for doc in docs]
        records = (
            {"tokens": [word.text for word in words]} for each in sentences for words in each
        )
        results = self._labeller.stream(records, skip_invalid=True)
        for doc, each in zip(docs, sentences):
            yield doc, each, [next(results) for _ in each]

    def _annotate(self, doc: Doc, sentences: list[list[Token]], results: list[Sentence]) -> Doc:
        marks: list[Mark] = []
        for words, result in zip(sentences, results):
            if "error" not in result:
                marks += marks_of(result, words)
                continue
            code, message = code_and_message(result["error"])
            error = SemroleError(code, f"at token {words[0].i}: {message}")
            if not self._settings.get("skip_invalid"):
                raise error
            warnings.warn(str(error), stacklevel=2)
        store_marks(doc, marks)
        return doc


# spaCy checks a factory's settings by its annotations, which it must be able to evaluate.
@Language.factory("semrole", assigns=["doc._.roles", "doc._.predicates"])
def make_component(
    nlp: Language,
    name: str,
    model: Optional[str] = None,
    url: Optional[str] = None,
    workers: Optional[int] = None,
    scheme: Optional[str] = None,
    task_name: Optional[str] = None,
    max_tokens: Optional[int] = None,
    auxiliaries: bool = False,
    verbs_only: bool = False,
    skip_invalid: bool = False,
) -> RoleLabeller:
    settings: Any = {
        "url": url,
        "workers": workers,
        "scheme": scheme,
        "task_name": task_name,
        "max_tokens": max_tokens,
        "auxiliaries": auxiliaries,
        "verbs_only": verbs_only,
        "skip_invalid": skip_invalid,
    }
    add_extensions()
    return RoleLabeller(name, model, settings)
