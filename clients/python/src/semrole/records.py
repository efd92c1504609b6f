"""The results' shapes, for type checkers. They are plain dicts, with the user's fields too."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired

Scheme = Literal["propbank", "framenet"]
Factuality = Literal[
    "fact", "reported", "future", "intended", "required", "possible", "conditional", "asked"
]


class Range(TypedDict):
    start: int
    end: int


class Piece(Range):
    text: str


class Participant(TypedDict):
    name: str
    #: Where the name stands in the document.
    offset: NotRequired[int]
    confidence: float


class Token(Piece):
    lemma: str
    upos: str
    xpos: str
    #: The governing token's index, or None for the root.
    head: int | None
    deprel: str
    #: Whom a pronoun or a short name stands for.
    referent: NotRequired[Participant]


class Predicate(TypedDict):
    token: int
    #: Half-open ranges of tokens: "picked it up" has two.
    spans: list[list[int]]
    lemma: str


class Argument(Piece):
    role: str
    #: A half-open range of tokens.
    span: list[int]
    head: int
    gloss: NotRequired[str]
    core: NotRequired[bool]
    confidence: float


class Alternative(TypedDict):
    arguments: list[Argument]
    probability: float


class Proposition(TypedDict):
    scheme: Scheme
    frame: str
    meaning: NotRequired[str]
    predicate: Predicate
    confidence: float
    arguments: list[Argument]
    alternatives: NotRequired[list[Alternative]]


class Failure(TypedDict):
    code: str
    message: str


class Sentence(TypedDict):
    """With `skip_invalid`, one that failed has `error` and no `propositions`."""

    file: NotRequired[str]
    line: NotRequired[int]
    id: NotRequired[str | int]
    text: str
    #: Where `text` starts in the document that it was split from.
    offset: NotRequired[int]
    tokens: list[Token]
    propositions: list[Proposition]
    error: NotRequired[Failure]


class Phrase(Piece):
    #: Of a broken phrase, such as "gave … up". `start` and `end` then take in the gaps.
    pieces: NotRequired[list[Range]]


class Role(Phrase):
    role: str
    gloss: str | None
    #: A leading "by" or "to", set apart from `text`.
    marker: str | None
    core: NotRequired[bool]
    confidence: float | None
    participants: list[Participant]


class Event(Phrase):
    file: NotRequired[str]
    line: NotRequired[int]
    page: int | None
    id: NotRequired[str | int]
    #: The text in which `start` and `end` count, and where that starts in its document.
    sentence: str
    offset: NotRequired[int]
    scheme: Scheme
    lemma: str
    frame: str
    meaning: str | None
    upos: str
    factuality: Factuality | None
    negated: bool
    modal: str | None
    said_by: str | None
    arg0_name: str | None
    arg1_name: str | None
    event_date: str | None
    event_id: int
    parent_event: int | None
    confidence: float
    roles: list[Role]
