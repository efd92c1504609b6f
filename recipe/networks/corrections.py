"""Mends the mistakes that model-labelled text makes again and again, and withholds its guesses.

Its labeller learnt from the gold corpora alone. Left as they are, its labels would unteach the
rarer senses and roles that the lexicons' exemplars show.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from .examples import Argument, Example, Proposition
from .lexicon import Lexicon
from .variation import CURRENCIES, Restyler, dependent, kind_of, stem_of

FEWEST_LESSONS = {"propbank": 5, "framenet": 10}
"""The labeller is not trusted with a frame that the gold corpus shows less often."""
COMPLEMENTS = {"nsubj", "obj", "iobj", "obl", "ccomp", "xcomp"}
UNITS = {"%", "percent", "cent", "cents", "dollars", "euros", "points", *CURRENCIES}
AMOUNT_ROLES = {
    "": re.compile(r"\bext\b|extent|amount|distance"),
    "by": re.compile(r"\bext\b|extent|amount|distance"),
    "from": re.compile(r"start"),
    "to": re.compile(r"\bend"),
    "for": re.compile(r"price"),
}
"""How a frame file describes the role of an amount, by the amount's preposition."""
SCALE_ROLES = ["ARG2", "ARG3", "ARG4"]
OTHER_VERBS = 4
PLACE_MARKERS = {"on", "in", "under", "beside", "across", "at", "near", "between", "behind"}
OPENING_QUOTES, CLOSING_QUOTES = {'"', "“", "‘"}, {'"', "”", "’"}


def extent(example: Example, head: int) -> range:
    below = [extent(example, at) for at in example.children(head) if not is_mark(example, at)]
    return range(min([head, *(r.start for r in below)]), max([head + 1, *(r.stop for r in below)]))


def is_mark(example: Example, token: int) -> bool:
    return example.syntax[token].relation == "punct"


def preposition(example: Example, head: int) -> str:
    case = dependent(example, head, "case")
    return "" if case is None else example.words[case].lower()


def is_amount(example: Example, head: int) -> bool:
    """A number with a unit, or a bare one after "to" or "from" that is no year."""
    word = example.words[head].lower()
    is_bare = example.syntax[head].upos == "NUM" and not re.fullmatch(r"(1\d|20)\d\d|.*:.*", word)
    return word in UNITS or (is_bare and preposition(example, head) in ("to", "from"))


def amounts_after(example: Example, head: int) -> Iterator[tuple[str, range]]:
    """Each with its preposition. The parser often hangs one amount from the one before."""
    for child in example.children(head):
        if child > head and kind_of(example.syntax[child]) in ("obj", "obl", "nmod"):
            marker = preposition(example, child)
            is_share = any(preposition(example, at) == "of" for at in example.children(child))
            if marker in AMOUNT_ROLES and is_amount(example, child) and not is_share:
                later = [
                    each for each in amounts_after(example, child) if each[0] in ("to", "from")
                ]
                whole = extent(example, child)
                stop = min([whole.stop, *(span.start for _, span in later)])
                yield marker, range(whole.start, stop - is_mark(example, stop - 1))
                yield from later


def with_arguments(proposition: Proposition, added: list[Argument]) -> Proposition:
    """They take the place of those that they overlap or that have their role."""
    kept = [
        old
        for old in proposition.arguments or []
        if all(
            old.role != new.role and (old.end <= new.start or new.end <= old.start) for new in added
        )
    ]
    return proposition._replace(arguments=sorted(kept + added))


def roles_of(proposition: Proposition) -> set[str]:
    return {role for _, _, role in proposition.arguments or []}


def covering(proposition: Proposition, token: int) -> Argument | None:
    return next((a for a in proposition.arguments or [] if a.start <= token < a.end), None)


def with_posture(example: Example, proposition: Proposition) -> Proposition:
    """ "Lie" is two verbs. The one that has "lay" and "lain", or a place, tells no untruth."""
    token, frame, arguments = proposition
    word = example.words[token].lower()
    is_placed = any(preposition(example, at) in PLACE_MARKERS for at in example.children(token))
    if frame != "lie.08" or word == "lied" or not (word in ("lay", "lain") or is_placed):
        return proposition
    roles = {"ARG0": "ARG1", "ARG1": "ARG2", "ARGM-LOC": "ARG2"}
    moved = proposition._replace(frame="lie.07", arguments=[])
    for each in reversed(arguments or []):
        moved = with_arguments(moved, [each._replace(role=roles.get(each.role, each.role))])
    return moved


class Corrector:
    def __init__(self, lexicons: dict[str, Lexicon], gold: dict[str, list[Example]]) -> None:
        self.lexicon = lexicons["propbank"]
        self.lessons = Counter(
            frame
            for scheme, examples in gold.items()
            for example in examples
            for _, frame, _ in example.propositions[scheme]
        )

    def correct(self, example: Example) -> bool:
        """Mends its PropBank verbs in place, and tells whether any role changed."""
        before = example.propositions["propbank"]
        after = []
        mends = (with_posture, self._with_amounts, self._with_quotation, self._with_shared_subject)
        for each in before:
            each = self._with_particle(example, each)
            if example.syntax[each.token].upos == "VERB":
                for mend in mends:
                    each = mend(example, each)
            after.append(each)
        example.propositions["propbank"] = after
        return any(old.arguments != new.arguments for old, new in zip(before, after, strict=True))

    def with_other_verbs(
        self, examples: list[Example], exemplars: list[Example], restyler: Restyler
    ) -> Iterator[Example]:
        """Text says "rose 3%" far more often than "leapt 3%", so the exemplars' verbs stand in."""
        frames = sorted(
            {
                frame
                for exemplar in exemplars
                for _, frame, _ in exemplar.propositions["propbank"]
                if "%" in exemplar.words and "_" not in frame and self._is_scale(frame)
            }
        )
        for example in examples if frames else []:
            for old in example.propositions["propbank"]:
                roles, xpos = roles_of(old), example.syntax[old.token].xpos
                is_change = roles & {"ARG2", "ARG4"} and "ARG0" not in roles
                if not (is_change and self._is_scale(old.frame) and UNITS & set(example.words)):
                    continue
                for frame in restyler.random.choices(frames, k=OTHER_VERBS):
                    if xpos != "VBN" and (verb := restyler.form(stem_of(frame), xpos)):
                        words = example.words.copy()
                        words[old.token] = verb
                        found = [
                            each._replace(frame=frame) if each is old else each
                            for each in example.propositions["propbank"]
                        ]
                        yield replace(example, words=words, propositions={"propbank": found})

    def trusted_part(self, example: Example) -> Example:
        """What is withheld teaches only that the word is a predicate."""
        found = {
            scheme: [self._trusted(example, scheme, each) for each in propositions]
            for scheme, propositions in example.propositions.items()
        }
        return replace(example, propositions=found)

    def _trusted(self, example: Example, scheme: str, proposition: Proposition) -> Proposition:
        token, frame, _ = proposition
        if example.syntax[token].upos == "VERB" and any(
            kind_of(example.syntax[child]) in COMPLEMENTS and not covering(proposition, child)
            for child in example.children(token)
        ):
            proposition = proposition._replace(arguments=None)
        if self.lessons[frame] >= FEWEST_LESSONS[scheme]:
            return proposition
        if scheme == "framenet":
            return proposition._replace(arguments=None)
        if any(frame and self._role_for(frame, m) for m, _ in amounts_after(example, token)):
            return proposition
        if {role for role in roles_of(proposition) if "ARGM" not in role} != {"ARG0", "ARG1"}:
            proposition = proposition._replace(arguments=None)
        is_sure = len(self.lexicon.options(example.words, token)) == 1
        return proposition if is_sure else proposition._replace(frame="")

    def _role_for(self, frame: str, marker: str) -> str | None:
        """The role that the frame has for an amount with this preposition."""
        described = {
            role["name"]: role.get("description", "").lower()
            for role in self.lexicon.frames.get(frame, {"roles": []})["roles"]
            if role["core"]
        }
        found = {
            each: next((role for role, text in described.items() if pattern.search(text)), None)
            for each, pattern in AMOUNT_ROLES.items()
        }
        is_scale = found[""] and found["from"] and found["to"]
        return found[marker] if is_scale or marker == "for" else None

    def _is_scale(self, frame: str) -> bool:
        return [self._role_for(frame, each) for each in ("", "from", "to")] == SCALE_ROLES

    def _with_particle(self, example: Example, proposition: Proposition) -> Proposition:
        verb = example.words[proposition.token]
        for child in example.children(proposition.token):
            if example.syntax[child].relation == "compound:prt":
                frames = self.lexicon.phrasal_options(verb, example.words[child])
                if frames and proposition.frame not in frames:
                    return proposition._replace(frame=min(frames) if len(frames) == 1 else "")
        return proposition

    def _with_amounts(self, example: Example, proposition: Proposition) -> Proposition:
        """ "rose 3% to $21", and "bought it for $21"."""
        token, frame, _ = proposition
        amounts = list(amounts_after(example, token))
        if not any(example.words[at].lower() in UNITS for _, span in amounts for at in span):
            return proposition
        thing = dependent(example, token, "obj")
        is_caused = thing is not None and not is_amount(example, thing)
        subject = dependent(example, token, "nsubj")
        if not (is_caused or self._role_for(frame, "to") or self._role_for(frame, "for")):
            options = self.lexicon.options(example.words[: token + 1], token)
            frame = min((each for each in options if self._role_for(each, "to")), default=frame)
        added = {
            role: Argument(span.start, span.stop, role)
            for marker, span in amounts
            if (role := self._role_for(frame, marker))
        }
        agent = None if subject is None else covering(proposition, subject)
        if added and agent and not is_caused and self._role_for(frame, "to"):
            added["ARG1"] = agent._replace(role="ARG1")
        if not added:
            return proposition
        return with_arguments(proposition._replace(frame=frame), list(added.values()))

    def _with_quotation(self, example: Example, proposition: Proposition) -> Proposition:
        """'"Stop!" she cried.'"""
        words, token = example.words, proposition.token
        closing = next((at for at in range(2, token) if words[at] in CLOSING_QUOTES), None)
        if (
            closing is None
            or words[0] not in OPENING_QUOTES
            or words[closing - 1] not in (",", "!", "?")
            or roles_of(proposition) & {"ARG0", "ARG1"} != {"ARG0"}
            or example.syntax[token].xpos != "VBD"
        ):
            return proposition
        speaker = covering(proposition, closing + 1)
        follows = token == closing + 1 or (speaker and speaker.end == token)
        if not follows or closing < 3:
            return proposition
        return with_arguments(proposition, [Argument(1, closing - 1, "ARG1")])

    def _with_shared_subject(self, example: Example, proposition: Proposition) -> Proposition:
        """ "She opened the door and left."""
        _, xpos, first, relation = example.syntax[proposition.token]
        subject = dependent(example, first, "nsubj")
        if (
            relation != "conj"
            or subject is None
            or xpos != example.syntax[first].xpos
            or xpos not in ("VBD", "VBZ", "VBP")
            or {"ARG0", "ARG1"} & roles_of(proposition) != {"ARG1"}
            or dependent(example, proposition.token, "obj") is None
            or dependent(example, proposition.token, "nsubj") is not None
            or covering(proposition, subject)
        ):
            return proposition
        for other in example.propositions["propbank"]:
            agent = other.token == first and covering(other, subject)
            if agent and agent.role == "ARG0":
                return with_arguments(proposition, [agent])
        return proposition
