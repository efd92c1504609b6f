"""Puts new words into labelled clauses, to show what the text has too seldom."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from .corrections import covering, roles_of, with_arguments
from .examples import Argument, Example, Syntax, attach, select_words
from .lexicon import Lexicon
from .variation import Restyler, as_sentence, dependent, kind_of, root_of, stem_of

LONGEST_STAMPED = 16
ZONES = ("UTC", "GMT", "CET", "EST", "PST", "BST")
PEOPLE = ["man", "woman", "boy", "girl", "child", "lady", "worker", "student", "farmer", "player"]
PEOPLE += ["person", "teenager", "tourist", "soldier", "toddler", "driver", "singer", "nurse"]
ARTICLE = Example(["a"], syntax=[Syntax("DET", "DT", 0, "root")])
COMMA = Example([","], syntax=[Syntax("PUNCT", ",", 0, "root")])


def marked(marker: str, number: str) -> Example:
    syntax = [Syntax("ADP", "IN", 1, "case"), Syntax("NUM", "CD", 1, "root")]
    return Example([marker, number], syntax=syntax)


def with_word(example: Example, token: int, word: str, **tags: str) -> Example:
    words, syntax = example.words.copy(), example.syntax.copy()
    words[token], syntax[token] = word, syntax[token]._replace(**tags)  # type: ignore[arg-type]
    return replace(example, words=words, syntax=syntax)


class Grafter:
    def __init__(
        self, restyler: Restyler, lexicon: Lexicon, trusted: Callable[[Example], Example]
    ) -> None:
        self.restyler, self.random, self.lexicon = restyler, restyler.random, lexicon
        self.trusted = trusted

    def clauses(self, subject_tags: tuple[str, ...]) -> Iterator[Example]:
        """Short clauses whose subject is the agent."""
        for example in self.restyler.examples:
            for verb in example.propositions["propbank"]:
                subject = dependent(example, verb.token, "nsubj")
                if subject is None or example.syntax[subject].xpos not in subject_tags:
                    continue
                agent = covering(verb, subject)
                is_agent = agent and agent.role == "ARG0"
                if is_agent and (clause := self.restyler.clause(example, verb.token)):
                    yield clause

    def stamp(self) -> Example:
        """A time and a date as logs and reports write them, such as "at 17:40 on 2019-08-30"."""
        pick = self.random.randint
        year, month, day = pick(1995, 2035), pick(1, 12), pick(1, 28)
        dates = [f"{year}-{month:02}-{day:02}", f"{day:02}/{month:02}/{year}"]
        date = marked("on", self.random.choice([*dates, dates[0]]))
        seconds = f":{pick(0, 59):02}" if self.random.random() < 0.2 else ""
        time = marked("at", f"{pick(0, 23):02}:{pick(0, 59):02}{seconds}")
        if self.random.random() < 0.5:
            time.words.append(self.random.choice(ZONES))
            time.syntax.append(Syntax("PROPN", "NNP", 1, "nmod:tmod"))
        first, second = self.random.sample([time, date], 2)
        is_alone = self.random.random() < 0.4
        return first if is_alone else attach(first, second, 1, "nmod", len(first.words))

    def stamped(self) -> Iterator[Example]:
        for example in self.restyler.examples:
            root, found = root_of(example), example.propositions["propbank"]
            verb = next((each for each in found if each.token == root), None)
            kinds = {kind_of(example.syntax[at]) for at in example.children(root)}
            if (
                not verb
                or len(example.words) > LONGEST_STAMPED
                or example.words[-1] != "."
                or example.syntax[root].xpos not in ("VBD", "VBN")
                or "conj" in kinds
                or "ARGM-TMP" in roles_of(verb)
                or not any(a.start == 0 and a.role[3:].isdigit() for a in verb.arguments or [])
            ):
                continue
            example = self.trusted(replace(example, propositions={"propbank": found}))
            stamp, place = self.stamp(), len(example.words) - 1
            if self.random.random() < 0.7:
                if example.syntax[0].upos != "PROPN" and example.words[0] != "I":
                    example = with_word(example, 0, example.words[0].lower())
                if self.random.random() < 0.3:
                    example = attach(example, COMMA, root, "punct", 0)
                stamp, place = with_word(stamp, 0, stamp.words[0].title()), 0
            example = attach(example, stamp, root_of(example), "obl", place)
            time, root = Argument(place, place + len(stamp.words), "ARGM-TMP"), root_of(example)
            example.propositions["propbank"] = [
                with_arguments(each, [time]) if each.token == root and each.arguments else each
                for each in example.propositions["propbank"]
            ]
            yield example

    def captions(self) -> Iterator[Example]:
        """From "she was knitting a scarf" to "A girl with a cat knitting"."""
        taken: Counter[str] = Counter()
        for clause in self.clauses(("PRP", "NNP")):
            root = root_of(clause)
            kept = range(root + 1 if self.random.random() < 0.7 else len(clause.words))
            caption = self.restyler.inflect(select_words(clause, list(kept)), "VBG")
            if not caption or root_of(caption) != 1 or taken[caption.words[1]] >= 8:
                continue
            taken[caption.words[1]] += 1
            caption = with_word(caption, 0, self.random.choice(PEOPLE), upos="NOUN", xpos="NN")
            caption = attach(caption, ARTICLE, 0, "det", 0)
            if self.restyler.descriptions and self.random.random() < 0.8:
                caption = self.restyler.describe_subject(caption)
            yield self.trusted(as_sentence(caption))

    def noun_like(self) -> Iterator[Example]:
        """Puts in a verb that is often a plural noun, so that only the syntax tells."""
        plurals = Counter(
            word
            for example in self.restyler.examples
            for word, syntax in zip(example.words, example.syntax, strict=True)
            if syntax.xpos == "NNS"
        )
        forms = {
            form: name
            for name, frame in sorted(self.lexicon.frames.items(), reverse=True)
            if "_" not in name
            and stem_of(name) in self.lexicon.verbs
            and {"ARG0", "ARG1"} <= {role["name"] for role in frame["roles"]}
            and plurals[form := self.restyler.form(stem_of(name), "VBZ") or ""] >= 3
        }
        verbs = sorted(forms)
        for clause in self.clauses(("NN",)) if verbs else []:
            present = self.restyler.inflect(clause, "VBZ")
            if not present:
                continue
            root, found = root_of(present), present.propositions["propbank"]
            thing = dependent(present, root, "obj")
            kinds = {present.syntax[at].relation for at in present.children(root)}
            if thing is None or kinds - {"nsubj", "obj", "obl"} or thing - root > 2:
                continue
            if present.syntax[thing].xpos == "NNS" or self.random.random() < 0.3:
                verb = self.random.choice(verbs)
                # The sense is a guess, so it is withheld.
                found = [each._replace(frame="") if each.token == root else each for each in found]
                grafted = replace(with_word(present, root, verb), propositions={"propbank": found})
                yield as_sentence(grafted)
