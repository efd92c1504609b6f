"""Rewrites labelled sentences in styles that the text lacks: headlines, commands and captions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from .examples import Example, Syntax, attach, select_words

ARTICLES = {"a", "an", "the"}
CURRENCIES = ("$", "£", "€", "¥")
SHORT_SIZES = {"million": "m", "billion": "bn"}
# What a clause always loses, and what it loses by chance.
OUTSIDE_CLAUSE = {"mark", "cc", "punct", "parataxis", "discourse", "vocative", "advcl", "list"}
OPTIONAL = {"acl": 0.9, "appos": 1.0, "nmod": 0.5, "advmod": 0.6, "amod": 0.3, "obl": 0.3}
CLAUSE_LENGTHS = range(2, 15)
CLAUSES_A_VERB = 40
"""So that rare verbs, which are the ones taken for nouns, get their share."""


def stem_of(frame: str) -> str:
    return frame.split(".")[0].split("_")[0]


def kind_of(word: Syntax) -> str:
    return word.relation.split(":")[0]


def without(example: Example, is_dropped: Callable[[int], bool]) -> Example:
    """Drops words, each with all that hangs from it."""

    def is_kept(token: int) -> bool:
        head = example.syntax[token].head
        return head == token or (not is_dropped(token) and is_kept(head))

    return select_words(example, [at for at in range(len(example.words)) if is_kept(at)])


def root_of(example: Example) -> int:
    return next(at for at, word in enumerate(example.syntax) if word.head == at)


def dependent(example: Example, head: int, relation: str) -> int | None:
    found = (at for at in example.children(head) if example.syntax[at].relation == relation)
    return next(found, None)


def without_articles(example: Example) -> Example:
    return without(example, lambda at: example.words[at].lower() in ARTICLES)


def lower_case(example: Example) -> Example:
    return replace(example, words=[word.lower() for word in example.words])


def as_sentence(clause: Example) -> Example:
    first, *rest = clause.words
    stop = Syntax("PUNCT", ".", root_of(clause), "punct")
    words = [first[0].upper() + first[1:], *rest, "."]
    return replace(clause, words=words, syntax=[*clause.syntax, stop])


def vary_spelling(example: Example, random: Random) -> Example:
    """Changes a price's currency and the spelling of its size, and now and then drops capitals."""
    if "$" in example.words:
        currency = random.choice(CURRENCIES)
        spellings = {"$": currency} | (SHORT_SIZES if random.random() < 0.3 else {})
        example = replace(example, words=[spellings.get(word, word) for word in example.words])
    return lower_case(example) if random.random() < 0.06 else example


def descriptions_in(example: Example) -> Iterator[Example]:
    """Short phrases such as "with a red hat", in which no word is a predicate."""
    for start, word in enumerate(example.words):
        head = example.syntax[start].head
        if word in ("in", "with", "on") and example.words[start + 1 : start + 2] in (["a"], ["an"]):
            span = list(range(start, head + 1))
            if 2 < len(span) < 5 and example.children(head) == span[:-1]:
                phrase = select_words(example, span)
                if not phrase.propositions["propbank"]:
                    yield phrase


class Restyler:
    """Cuts short clauses out of sentences. It learns its verb forms and names from them too."""

    def __init__(self, examples: list[Example], random: Random) -> None:
        self.examples, self.random = examples, random
        forms: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        names: set[str] = set()
        self.descriptions: list[Example] = []
        for example in examples:
            self.descriptions += descriptions_in(example)
            for token, frame, _ in example.propositions["propbank"]:
                word = example.words[token].lower()
                forms[stem_of(frame), example.syntax[token].xpos][word] += 1
            for at, (_, xpos, _, relation) in enumerate(example.syntax):
                if (xpos, relation) == ("NNP", "nsubj") and not example.children(at):
                    names.add(example.words[at])
        self.forms = {key: counts.most_common(1)[0][0] for key, counts in forms.items()}
        self.counts = {key: counts.total() for key, counts in forms.items()}
        self.names = sorted(name for name in names if name.istitle())

    def __iter__(self) -> Iterator[Example]:
        styles = [self.statement, self.headline, self.command, self.caption, self.chat]
        taken: Counter[tuple[str, bool]] = Counter()
        for example in self.examples:
            for token, frame, _ in example.propositions["propbank"]:
                if example.syntax[token].upos != "VERB":
                    continue
                has_recipient = dependent(example, token, "iobj") is not None
                kind = (frame, has_recipient)
                clause = taken[kind] < CLAUSES_A_VERB and self.clause(example, token)
                if clause:
                    is_chat = has_recipient and self.random.random() < 0.6
                    [style] = (
                        [self.chat] if is_chat else self.random.choices(styles, [6, 5, 4, 3, 1])
                    )
                    if varied := style(self.move_particle(clause)):
                        taken[kind] += 1
                        yield varied

    def clause(self, example: Example, verb: int) -> Example | None:
        """The verb with its subject and complements, if it is active and has a subject."""
        subject = dependent(example, verb, "nsubj")
        if subject is None or subject > verb:
            return None

        def is_kept(token: int, head: int) -> bool:
            word = example.syntax[token]
            if head == verb and kind_of(word) in OUTSIDE_CLAUSE:
                return False
            if word.relation == "punct":
                return word.xpos == "HYPH"
            if head == verb and word.relation == "conj":
                return word.upos == "VERB" and dependent(example, token, "nsubj") is None
            is_fronted = head == verb and token < subject
            return not is_fronted and self.random.random() >= OPTIONAL.get(kind_of(word), 0)

        def below(head: int) -> list[int]:
            kept = [at for at in example.children(head) if is_kept(at, head)]
            return [head, *(token for at in kept for token in below(at))]

        kept = sorted(below(verb))
        is_whole = not any(example.syntax[at].xpos.startswith("W") for at in kept)
        has_complement = any(
            example.syntax[at].head == verb and kind_of(example.syntax[at]) in ("obj", "obl")
            for at in kept
        )
        is_usable = is_whole and has_complement and len(kept) in CLAUSE_LENGTHS
        return select_words(example, kept) if is_usable else None

    def move_particle(self, clause: Example) -> Example:
        """From "turned off the lamp" to "turned the lamp off"."""
        verb = root_of(clause)
        particle, thing = (dependent(clause, verb, each) for each in ("compound:prt", "obj"))
        if particle is None or thing is None or particle > thing or self.random.random() < 0.4:
            return clause
        if max(clause.children(thing), default=0) > thing:
            return clause
        order = [at for at in range(len(clause.words)) if at != particle]
        order.insert(thing, particle)
        return select_words(clause, order)

    def inflect(self, clause: Example, xpos: str) -> Example | None:
        """Puts the main verbs in another form, without auxiliaries. Negated clauses are refused."""
        root = root_of(clause)
        verbs = {root} | {
            at for at in clause.children(root) if clause.syntax[at].relation == "conj"
        }
        words, syntax = clause.words.copy(), clause.syntax.copy()
        for token, frame, arguments in clause.propositions["propbank"]:
            if token in verbs:
                form = self.form(stem_of(frame), xpos)
                if not (frame and form) or any(
                    role == "ARGM-NEG" for _, _, role in arguments or []
                ):
                    return None
                words[token], syntax[token] = form, syntax[token]._replace(xpos=xpos)
        inflected = replace(clause, words=words, syntax=syntax)
        return without(
            inflected, lambda at: syntax[at].head in verbs and kind_of(syntax[at]) == "aux"
        )

    def form(self, stem: str, xpos: str) -> str | None:
        if xpos in ("VB", "VBP"):
            return stem
        if xpos == "VBZ" and (stem, xpos) not in self.forms:
            if stem.endswith("y") and stem[-2:-1] not in "aeiou":
                return stem[:-1] + "ies"
            return stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh")) else "s")
        return self.forms.get((stem, xpos))

    def in_present(self, clause: Example) -> Example | None:
        subject = dependent(clause, root_of(clause), "nsubj")
        tag = "" if subject is None else clause.syntax[subject].xpos
        return self.inflect(clause, "VBP" if tag.endswith("S") else "VBZ") if "NN" in tag else None

    def statement(self, clause: Example) -> Example:
        return as_sentence((self.random.random() < 0.8 and self.in_present(clause)) or clause)

    def headline(self, clause: Example) -> Example | None:
        present = self.in_present(clause)
        if not present:
            return None
        terse = without_articles(present)
        is_title = self.random.random() < 0.75
        words = [
            word[0].upper() + word[1:]
            if at == 0 or (is_title and syntax.upos not in ("ADP", "PART", "CCONJ"))
            else word
            for at, (word, syntax) in enumerate(zip(terse.words, terse.syntax, strict=True))
        ]
        return replace(terse, words=words)

    def command(self, clause: Example) -> Example | None:
        root = root_of(clause)
        roles = [found for token, _, found in clause.propositions["propbank"] if token == root]
        has_agent = any(end <= root and role == "ARG0" for _, end, role in roles[0] or [])
        bare = has_agent and self.inflect(without(clause, lambda at: at < root), "VB")
        if not bare:
            return None
        terse = without_articles(bare) if self.random.random() < 0.7 else bare
        return as_sentence(terse) if self.random.random() < 0.6 else lower_case(terse)

    def caption(self, clause: Example) -> Example | None:
        if not self.in_present(clause):
            return None
        root = root_of(clause)
        if self.random.random() < 0.4:
            clause = select_words(clause, list(range(root + 1)))
        caption = self.inflect(clause, "VBG")
        if caption and self.descriptions and self.random.random() < 0.5:
            caption = self.describe_subject(caption)
        return caption and as_sentence(caption)

    def describe_subject(self, clause: Example) -> Example:
        """From "a man reading" to "a man in a hat reading"."""
        root = root_of(clause)
        if dependent(clause, root, "nsubj") != root - 1:
            return clause
        return attach(clause, self.random.choice(self.descriptions), root - 1, "nmod", root)

    def chat(self, clause: Example) -> Example:
        """Lower case throughout, with names in place of pronouns."""
        words, syntax = clause.words.copy(), clause.syntax.copy()
        for at, word in enumerate(syntax):
            is_person = word.xpos == "PRP" and word.relation in ("nsubj", "iobj")
            agrees = word.relation == "iobj" or syntax[word.head].xpos != "VBP"
            if is_person and agrees and self.names and self.random.random() < 0.7:
                words[at] = self.random.choice(self.names)
                syntax[at] = word._replace(upos="PROPN", xpos="NNP")
        named = replace(clause, words=words, syntax=syntax)
        named = without_articles(named) if self.random.random() < 0.3 else named
        return lower_case(as_sentence(named) if self.random.random() < 0.5 else named)
