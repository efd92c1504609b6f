"""Makes short, plain clauses of the lexicons' exemplars, in the active and the passive.

Exemplars have no trees, so a clause is put together from the verb and the spans of its roles.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random
from typing import NamedTuple

from .corrections import extent
from .examples import Argument, Example, Proposition
from .lexicon import Lexicon
from .variation import Restyler, dependent, stem_of

LONGEST_PHRASE = 9
SUBJECTS = {"i", "you", "he", "she", "we", "they"}
OBJECTS = {"me", "you", "him", "her", "us", "them"}
DETERMINERS = {"a", "an", "the", "his", "her", "its", "their", "my", "our", "your", "some", "it"}
DETERMINERS |= {"this", "these", "those", "several", "two", "three"}
STRANDED = {"about", "at", "for", "over", "to", "on", "with", "after", "upon", "of"}
PARTICLES = {"up", "down", "off", "out", "away", "back", "in", "on", "over"}
BEFORE_ACTIVE = {"to", "will", "would", "can", "could", "must", "should", "may", "n't", "'ll"}
BEFORE_ACTIVE |= {"has", "have", "had", *SUBJECTS}
BEFORE_GERUND = {"is", "are", "was", "were", "been", "'re"}
COMMON_VERB = 200
"""A verb gets more clauses the more often the text has it in the past, up to this count."""
NEVER_PASSIVE = {"be", "have", "become", "cost", "last", "weigh", "go", "come", "get", "seem"}


class Phrase(NamedTuple):
    words: list[str]
    role: str = ""

    @property
    def is_noun(self) -> bool:
        return self.words[0] in DETERMINERS | OBJECTS or self.words[0][0].isupper()


@dataclass(frozen=True)
class Clause:
    scheme: str
    frame: str
    stem: str
    subject: Phrase
    verb: str
    particle: list[str]
    complements: list[Phrase]

    def example(self, before: list[Phrase], verb: str, after: list[Phrase]) -> Example:
        words: list[str] = []
        arguments = []
        for phrase in [*before, Phrase([verb]), *after, Phrase(["."])]:
            if phrase.role:
                arguments.append(Argument(len(words), len(words) + len(phrase.words), phrase.role))
            words += phrase.words
        words[0] = words[0][0].upper() + words[0][1:]
        proposition = Proposition(sum(len(each.words) for each in before), self.frame, arguments)
        return Example(words, "recast", [], {self.scheme: [proposition]})


class Recaster:
    """It takes its verb forms, and people to stand in for pronouns, from the restyler's text."""

    def __init__(self, restyler: Restyler, lexicon: Lexicon, random: Random) -> None:
        self.restyler, self.lexicon, self.random = restyler, lexicon, random
        self.stems = {word: stem for (stem, tag), word in restyler.forms.items() if tag == "VBD"}
        people = {
            tuple(example.words[at] for at in span)
            for example in restyler.examples
            for token, frame, _ in example.propositions["propbank"]
            if stem_of(frame) in ("say", "ask", "tell", "agree", "want", "announce", "decide")
            and (subject := dependent(example, token, "nsubj")) is not None
            and example.syntax[subject].xpos in ("NN", "NNP")
            and 1 < len(span := extent(example, subject)) < 5
        }
        self.people = sorted(people)
        with_recipient = Counter(
            stem_of(frame)
            for example in restyler.examples
            for token, frame, _ in example.propositions["propbank"]
            if dependent(example, token, "iobj") is not None
        )
        self.giving_verbs = {stem for stem, count in with_recipient.items() if count >= 4}

    def recast(self, exemplars: list[Example]) -> Iterator[Example]:
        """Draws from the exemplars, each time with other choices, for as long as it is asked."""
        clauses = list(filter(None, map(self.clause, exemplars)))
        shown = Counter((each.frame, each.stem) for each in clauses)

        def weight(clause: Clause) -> float:
            """PropBank's commonest verbs have the most senses, which must stay rare."""
            count = min(self.restyler.counts.get((clause.stem, "VBD"), 1), COMMON_VERB)
            share = count / shown[clause.frame, clause.stem]
            return 1.0 if clause.scheme == "propbank" else float(share**0.5)

        weights = list(accumulate(map(weight, clauses)))
        while clauses:
            yield from map(self.styled, self.random.choices(clauses, cum_weights=weights, k=100))

    def styled(self, clause: Clause) -> Example:
        if self.random.random() < 0.6 and (shifted := self.double_object(clause)):
            return shifted
        first, later = clause.complements[:1], clause.complements[1:]
        if later and not any(each.is_noun for each in later) and self.random.random() < 0.3:
            clause = replace(clause, complements=first)
        styles = [self.active, self.present, self.passive, self.chat]
        [style] = self.random.choices(styles, [4, 2, 5, 1])
        return style(clause) or self.active(clause)

    def by_synonyms(self) -> Iterator[Example]:
        """A phrasal verb is described by a plain one, so it can stand in that one's clauses."""
        plain: dict[str, list[list[Phrase]]] = defaultdict(list)
        for example in self.restyler.examples:
            for token, frame, arguments in example.propositions["propbank"]:
                found = {
                    a.role: Phrase(example.words[a.start : a.end], a.role) for a in arguments or []
                }
                pair = [found.get(role) for role in ("ARG0", "ARG1")]
                short = [each for each in pair if each and len(each.words) < 5]
                is_active = dependent(example, token, "obj") is not None
                if len(short) == 2 and is_active and short[1].is_noun and "_" not in frame:
                    plain[stem_of(frame)].append(short)
        senses = []
        for name, entry in self.lexicon.frames.items():
            stem, *particle = name.split(".")[0].split("_")
            verb = self.restyler.form(stem, "VBD")
            meanings = re.split(r"\s*[,;:/]\s*(?:to )?", entry.get("description", "").lower())
            pairs = [pair for each in meanings if each != stem for pair in plain.get(each, [])]
            is_transitive = {"ARG0", "ARG1"} <= {role["name"] for role in entry["roles"]}
            if verb and pairs and is_transitive and len(particle) == 1 and particle[0] in PARTICLES:
                senses.append((name, stem, verb, particle, pairs))
        while senses:
            for name, stem, verb, particle, pairs in senses:
                subject, thing = self.random.choice(pairs)
                yield self.styled(Clause("propbank", name, stem, subject, verb, particle, [thing]))

    def clause(self, exemplar: Example) -> Clause | None:
        """None unless the verb is surely active."""
        [(scheme, [(token, frame, arguments), *_])] = exemplar.propositions.items()
        words, verb = exemplar.words, exemplar.words[token]
        stem = self.stems.get(verb)
        signs = BEFORE_GERUND if verb.endswith("ing") else BEFORE_ACTIVE
        has_sign = token > 0 and words[token - 1].lower() in signs
        if not stem and (verb.endswith("ed") or has_sign):
            stem = max(sorted(self.lexicon.stems(verb) & self.lexicon.verbs), key=len, default=None)
        if stem and verb not in self.stems and not verb.endswith("ed"):
            verb = self.restyler.form(stem, "VBD") or ""
        phrases = {a.start: Phrase(words[a.start : a.end], a.role) for a in arguments or []}
        subject = next((phrases[a.start] for a in arguments or [] if a.end == token), None)
        before = [each for at, each in phrases.items() if at < token and "ARGM" not in each.role]
        if has_sign and len(before) == 1:
            [subject] = before
        is_broken = any(each.role[:2] in ("C-", "R-") for each in phrases.values())
        if not (stem and verb and subject) or is_broken:
            return None
        at, particle, complements = token + 1, list[str](), []
        while at < len(words):
            if at in phrases and len(phrases[at].words) <= LONGEST_PHRASE:
                complements.append(phrases[at])
                at += len(phrases[at].words)
            elif at not in phrases and words[at] in PARTICLES and not particle:
                particle, at = [words[at]], at + 1
            else:
                break
        if particle and not self.lexicon.phrasal_options(verb, particle[0]):
            return None
        is_active = " ".join(subject.words).lower() in SUBJECTS or (
            complements and complements[0].is_noun and not subject.role.startswith("ARGM")
        )
        is_whole = complements or not any(start > token for start in phrases)
        if not (is_active and is_whole) or len(subject.words) > LONGEST_PHRASE:
            return None
        return Clause(scheme, frame, stem, subject, verb, particle, complements)

    def named(self, phrase: Phrase, is_short: bool = False) -> Phrase:
        """A person in place of a pronoun, and a phrase's first word as inside a sentence."""
        words = phrase.words
        if " ".join(words).lower() in SUBJECTS | OBJECTS:
            if is_short and self.restyler.names:
                words = [self.random.choice(self.restyler.names)]
            elif self.people:
                words = list(self.random.choice(self.people))
        first = words[0].lower() if words[0].lower() in DETERMINERS else words[0]
        return phrase._replace(words=[first, *words[1:]])

    def active(self, clause: Clause, is_short: bool = False) -> Example:
        after = [self.named(each, is_short) for each in clause.complements]
        is_split = bool(after) and after[0].is_noun and self.random.random() < 0.6
        after.insert(int(is_split and len(after[0].words) < 5), Phrase(clause.particle))
        return clause.example([self.named(clause.subject, is_short)], clause.verb, after)

    def present(self, clause: Clause) -> Example | None:
        verb = self.restyler.form(clause.stem, "VBZ")
        is_plural = clause.subject.words[-1].endswith("s")
        return None if is_plural or not verb else self.active(replace(clause, verb=verb))

    def chat(self, clause: Clause) -> Example:
        example = self.active(clause, is_short=True)
        return replace(example, words=[word.lower() for word in example.words])

    def double_object(self, clause: Clause) -> Example | None:
        """From "sold a loom to her" to "sold Ada a loom", often in lower case or without "a"."""
        if clause.stem not in self.giving_verbs or clause.particle or not self.restyler.names:
            return None
        match clause.complements:
            case [thing, Phrase(["to", *words], role), *rest] if words and Phrase(words).is_noun:
                if not thing.is_noun or thing.words[0] in OBJECTS | {"it"}:
                    return None
            case _:
                return None
        if len(thing.words) > 1 and thing.words[0] in DETERMINERS and self.random.random() < 0.4:
            thing = thing._replace(words=thing.words[1:])
        is_chat = self.random.random() < 0.6
        recipient = Phrase([self.random.choice(self.restyler.names)] if is_chat else words, role)
        shifted = replace(clause, complements=[recipient, thing, *rest])
        return self.chat(shifted) if is_chat else self.active(shifted)

    def passive(self, clause: Clause) -> Example | None:
        """ "The mill was bought by Ada", or with a stranded preposition, "It was spoken of"."""
        verb = clause.verb if clause.verb.endswith("ed") else self.restyler.form(clause.stem, "VBN")
        if not (verb and clause.complements) or clause.stem in NEVER_PASSIVE:
            return None
        first, *rest = map(self.named, clause.complements)
        after = [Phrase(clause.particle), *rest]
        is_stranded = first.words[0] in STRANDED and len(first.words) > 1 and not rest
        if is_stranded:
            after.append(Phrase(first.words[:1], f"C-{first.role}"))
            first = self.named(first._replace(words=first.words[1:]))
        if not first.is_noun or first.role.startswith("ARGM") or first.role in ("Time", "Place"):
            return None
        if self.random.random() < (0.3 if is_stranded else 0.8):
            agent = self.named(clause.subject)
            place = len(after) if is_stranded else self.random.choice([1, len(after)])
            after.insert(place, agent._replace(words=["by", *agent.words]))
        was = "were" if first.words[-1].endswith("s") else "was"
        return clause.example([first, Phrase([was])], verb, after)
