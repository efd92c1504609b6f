"""Run by `recipe.slow.test.ts`, which names a tiny rebuild's work folder in `TINY_WORK`."""

import os
from pathlib import Path
from random import Random

import pytest
import torch
from networks import training
from networks.corpora import Corpora
from networks.examples import Argument, Example, Proposition, Syntax
from networks.labelling import as_tree
from networks.network import Network
from networks.settings import Settings
from networks.variation import Restyler, vary_spelling


def example(described, frame, *arguments):
    fields = [word.split("/") for word in described.split()]
    syntax = [Syntax("VERB" if x[0] == "V" else "X", x, int(h), r) for _, x, h, r in fields]
    verb = next(at for at, word in enumerate(syntax) if word.upos == "VERB")
    proposition = Proposition(verb, frame, [Argument(*each) for each in arguments])
    return Example([field[0] for field in fields], "model", syntax, {"propbank": [proposition]})


def shown(varied):
    [(_, _, arguments)] = varied.propositions["propbank"]
    roles = {role: " ".join(varied.words[start:end]) for start, end, role in arguments}
    return " ".join(varied.words), roles


class Always(Random):
    """Takes every choice that has a chance above `draw`."""

    def __init__(self, draw):
        super().__init__()
        self.random = lambda: draw


LAMP = example(
    "the/DT/1/det porter/NN/2/nsubj turned/VBD/2/root off/RP/2/compound:prt "
    "a/DT/5/det lamp/NN/2/obj",
    "turn_off.07",
    (0, 2, "ARG0"),
    (4, 6, "ARG1"),
)


def test_a_headline_is_in_the_present_without_articles():
    headline = Restyler([LAMP], Always(0)).headline(LAMP)
    assert shown(headline) == ("Porter Turns Off Lamp", {"ARG0": "Porter", "ARG1": "Lamp"})
    assert [word.head for word in headline.syntax] == [1, 1, 1, 1]


def test_a_command_loses_its_agent():
    command = Restyler([LAMP], Always(0)).command(LAMP)
    assert shown(command) == ("Turn off lamp .", {"ARG1": "lamp"})


def test_a_particle_moves_behind_the_object():
    moved = Restyler([LAMP], Always(0.9)).move_particle(LAMP)
    assert shown(moved) == (
        "the porter turned a lamp off",
        {"ARG0": "the porter", "ARG1": "a lamp"},
    )
    assert [word.head for word in moved.syntax] == [1, 2, 2, 4, 2, 2]


def test_prices_come_in_every_currency():
    price = example("costs/VBZ/0/root $/$/0/obj 5/CD/1/nummod", "cost.01")
    random = Random(1)
    assert {vary_spelling(price, random).words[1] for _ in range(50)} == set("$£€¥")


def test_any_heads_become_a_tree():
    random = Random(1)
    for length in [1, 2, 3, 5, 8] * 40:
        tree = as_tree([random.randrange(length) for _ in range(length)])
        [root] = [at for at, head in enumerate(tree) if head == at]
        words = set(range(length))
        for _ in range(length):
            words = {tree[word] for word in words}
        assert words == {root}


@pytest.mark.parametrize("name", ["english", "english-fast"])
def test_a_killed_run_ends_with_the_weights_of_an_unbroken_one(name, tmp_path, monkeypatch):
    work = Path(os.environ["TINY_WORK"])
    settings, save = Settings.read(work / name / "settings.json"), training.save

    def save_and_die(state, path):
        save(state, path)
        if state["schedule"]["last_epoch"] == 3:
            raise KeyboardInterrupt

    def trained(checkpoint):
        network = Network(Corpora(work), settings)
        training.train(network, settings, tmp_path / checkpoint, {})
        return network.state_dict()

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training, "CHECKPOINT_SECONDS", 0)
        patch.setattr(training, "save", save_and_die)
        trained("killed.pt")
    torch.testing.assert_close(trained("killed.pt"), trained("unbroken.pt"), rtol=0, atol=0)
