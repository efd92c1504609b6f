"""Mends model-labelled FrameNet roles by PropBank's, of which the labeller is surer."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from .corrections import with_arguments
from .examples import Argument, Example

FEWEST_SIGHTINGS = 8
LEAST_SHARE = 0.65

Slot = tuple[str, str, str]
"""A roleset, a frame that the same verb evokes, and one of the roleset's numbered roles."""


def slots(example: Example) -> Iterator[tuple[int, Slot, Argument]]:
    """Each with the place of its FrameNet proposition, and the PropBank argument."""
    rolesets = {each.token: each for each in example.propositions["propbank"]}
    for at, (token, frame, _) in enumerate(example.propositions["framenet"]):
        if token in rolesets and example.syntax[token].upos == "VERB":
            for argument in rolesets[token].arguments or []:
                if argument.role[3:].isdigit():
                    yield at, (rolesets[token].frame, frame, argument.role), argument


def agree_with_propbank(examples: list[Example]) -> None:
    """If `ARG2` of pay.01 is mostly the Seller, it becomes the Seller everywhere."""
    seen: dict[Slot, Counter[str]] = defaultdict(Counter)
    for example in examples:
        for at, slot, argument in slots(example):
            found = example.propositions["framenet"][at].arguments or []
            seen[slot][next((a.role for a in found if a[:2] == argument[:2]), "")] += 1
    for example in examples:
        propositions = example.propositions["framenet"]
        for at, slot, argument in slots(example):
            [(role, count)] = seen[slot].most_common(1)
            is_usual = role and count >= max(FEWEST_SIGHTINGS, LEAST_SHARE * seen[slot].total())
            # Where the two schemes cut a phrase differently, each may be right by its own rules.
            is_cut_alike = all(
                other[:2] == argument[:2]
                or (
                    other.role != role
                    and (other.end <= argument.start or argument.end <= other.start)
                )
                for other in propositions[at].arguments or []
            )
            if is_usual and is_cut_alike:
                propositions[at] = with_arguments(propositions[at], [argument._replace(role=role)])
