"""What the network's outputs stand for."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from typing import TypeVar

from .examples import SCHEMES, Example
from .lexicon import Lexicon, Role
from .start import Group, Start

PREFIXES = ("", "C-", "R-")
NUMBERED = re.compile(r"ARG[\dA]")
FEWEST_SIGHTINGS = 5
"""A trait of a frame's role that is seen less often gets no row."""

Name = TypeVar("Name", bound=Hashable)


def numbered(names: Iterable[Name]) -> dict[Name, int]:
    return {name: at for at, name in enumerate(sorted(set(names), key=str))}


def split_role(role: str) -> tuple[int, str]:
    """The prefix's number, and the role without it."""
    return (PREFIXES.index(role[:2]), role[2:]) if role[:2] in PREFIXES else (0, role)


def traits_of(frame: str, role: Role) -> list[str]:
    """What a role has beside its name. Rare frames learn from others through the last two."""
    kind = role.get("functionTag", "core" if role["core"] else "not core")
    traits = [f"{frame} {role['name']}", f"{role['name']} as {kind}"]
    if "description" in role:
        traits.append(f"{role['name']}: {role['description'].lower()}")
    return traits


class SchemeLabels:
    """A frame-role vector is a sum of rows: the role's own, and one for each of its traits."""

    def __init__(
        self, scheme: str, lexicon: Lexicon, examples: list[Example], learnt: Iterable[Group] = ()
    ) -> None:
        self.lexicon = lexicon
        self.is_open = scheme == "propbank"
        """Whether every frame takes every role."""
        self.frames = numbered(lexicon.frames)
        seen = Counter(
            (frame, split_role(role)[1])
            for example in examples
            for _, frame, arguments in example.propositions.get(scheme, [])
            for _, _, role in arguments or []
        )
        self._defined = {
            name: {role["name"]: role for role in frame["roles"]}
            for name, frame in lexicon.frames.items()
        }
        listed = (role for roles in self._defined.values() for role in roles)
        self.roles = numbered((role for _, role in seen) if self.is_open else listed)
        users = defaultdict(set)
        for frame, roles in self._defined.items():
            for name, role in roles.items():
                for trait in traits_of(frame, role) if name in self.roles else []:
                    users[trait].add((frame, name))
        # Traits that the same roles have are one and the same.
        groups = {
            frozenset(group)
            for group in users.values()
            if sum(seen[each] for each in group) >= FEWEST_SIGHTINGS
        }
        self.group_rows = {
            group: len(self.roles) + at
            for at, group in enumerate(sorted(groups.union(learnt), key=sorted))
        }
        self.undefined_row = len(self.roles) + len(self.group_rows)
        """Stands for a numbered role that the frame lacks."""
        self.row_count = self.undefined_row + 1
        self._trait_rows: dict[tuple[str, str], list[int]] = defaultdict(list)
        for group, row in self.group_rows.items():
            for each in group:
                self._trait_rows[each].append(row)
        self._rows: dict[str, dict[str, list[int]]] = {}

    def role_rows(self, frame: str) -> dict[str, list[int]]:
        """The frame's roles in the order of their columns, each with the rows of its vector."""
        if frame not in self._rows:
            roles = self.roles if self.is_open else self._defined.get(frame, {})
            self._rows[frame] = {role: self._rows_of(frame, role) for role in roles}
        return self._rows[frame]

    def _rows_of(self, frame: str, role: str) -> list[int]:
        defined = self._defined.get(frame)
        if defined and role not in defined and NUMBERED.fullmatch(role):
            return [self.roles[role], self.undefined_row]
        return [self.roles[role], *self._trait_rows.get((frame, role), [])]


class Labels:
    def __init__(
        self, lexicons: dict[str, Lexicon], examples: list[Example], start: Start | None
    ) -> None:
        gold = [example for example in examples if example.source == "gold"]
        words = [(at, word) for example in gold for at, word in enumerate(example.syntax)]
        self.tags = numbered((word.upos, word.xpos) for _, word in words)
        self.relations = numbered(word.relation for _, word in words)
        if start:
            learnt = start.description["labels"]
            self.tags = {(upos, xpos): at for at, (upos, xpos) in enumerate(learnt["tags"])}
            self.relations = {name: at for at, name in enumerate(learnt["relations"])}
        words = [(at, word) for at, word in words if word.relation in self.relations]
        self.root_relations = {word.relation for at, word in words if word.head == at}
        self.inner_relations = {word.relation for at, word in words if word.head != at}
        self.schemes = {
            each: SchemeLabels(
                each, lexicons[each], examples, start.trait_groups(each).values() if start else ()
            )
            for each in SCHEMES
        }
