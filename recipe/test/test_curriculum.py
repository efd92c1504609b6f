"""The sentences that the recipe makes and mends. Each is checked by reading its roles back."""

from itertools import islice
from random import Random

from networks.agreement import agree_with_propbank
from networks.corrections import Corrector
from networks.examples import Argument, Example, Proposition
from networks.grafting import Grafter
from networks.lexicon import Lexicon
from networks.recasting import Recaster
from networks.variation import Restyler
from test_networks import Always, example, shown


def roleset(name, lemma, description, *roles):
    described = [{"name": f"ARG{at}", "core": True, "description": text} for at, text in roles]
    units = [{"lemma": lemma, "pos": "v"}]
    return {"name": name, "description": description, "roles": described, "units": units}


LEXICON = Lexicon(
    [
        roleset("sink.01", "sink", "", (1, "thing"), (2, "EXT"), (3, "start"), (4, "end point")),
        roleset("hold_up.04", "hold up", "hold up: delay", (0, "delayer"), (1, "thing")),
    ],
    {"sank": {"sink"}},
)
DELAY = example(
    "Fog/NNP/1/nsubj delayed/VBD/1/root the/DT/3/det ferry/NN/1/obj ././1/punct",
    "delay.01",
    (0, 1, "ARG0"),
    (2, 4, "ARG1"),
)


def test_amounts_get_the_roles_that_the_frame_file_describes():
    fall = example(
        "Tin/NN/1/nsubj sank/VBD/1/root 9/CD/3/nummod %/NN/1/obj to/IN/5/case $/$/1/obl "
        "7/CD/5/nummod from/IN/8/case $/$/5/nmod 8/CD/8/nummod",
        "sink.01",
        (0, 1, "ARG1"),
    )
    assert Corrector({"propbank": LEXICON}, {}).correct(fall)
    assert shown(fall)[1] == {"ARG1": "Tin", "ARG2": "9 %", "ARG4": "to $ 7", "ARG3": "from $ 8"}


def test_a_stamp_is_the_time_of_its_clause():
    for seed in range(20):
        [stamped] = Grafter(Restyler([DELAY], Random(seed)), LEXICON, lambda x: x).stamped()
        text, roles = shown(stamped)
        time = roles.pop("ARGM-TMP")
        assert text.replace(time, "").replace(",", "").split() in (
            DELAY.words,
            ["fog", *DELAY.words[1:]],
        )
        assert roles["ARG1"] == "the ferry"
        assert sum(word.head == at for at, word in enumerate(stamped.syntax)) == 1


def test_a_caption_has_a_person_for_its_subject():
    knitting = example(
        "she/PRP/1/nsubj knitting/VBG/1/root socks/NNS/1/obj", "knit.01", (0, 1, "ARG0")
    )
    [caption] = Grafter(Restyler([knitting], Always(0)), LEXICON, lambda x: x).captions()
    text, roles = shown(caption)
    assert text == f"{roles['ARG0']} knitting ."
    assert [word.relation for word in caption.syntax] == ["det", "nsubj", "root", "punct"]


def test_a_phrasal_verb_stands_in_for_the_verb_that_describes_it():
    restyler = Restyler([DELAY, example("held/VBD/0/root", "hold.01")], Random(1))
    made = [*islice(Recaster(restyler, LEXICON, Random(1)).by_synonyms(), 40)]
    assert {each.propositions["propbank"][0].frame for each in made} == {"hold_up.04"}
    assert ("Fog held the ferry up .", {"ARG0": "Fog", "ARG1": "the ferry"}) in map(shown, made)


def test_an_active_exemplar_becomes_a_passive_with_the_same_roles():
    roles = [Argument(0, 1, "ARG0"), Argument(3, 5, "ARG1")]
    words = ["Snow", "will", "delay", "the", "post"]
    exemplar = Example(words, "exemplar", [], {"propbank": [Proposition(2, "delay.01", roles)]})
    lexicon = Lexicon([roleset("delay.01", "delay", "")], {})
    recaster = Recaster(Restyler([DELAY], Always(0)), lexicon, Always(0))
    assert shown(recaster.passive(recaster.clause(exemplar))) == (
        "The post was delayed by Snow .",
        {"ARG1": "The post", "ARG0": "by Snow"},
    )


def test_a_framenet_role_follows_the_usual_partner_of_its_propbank_role():
    def labelled(role):
        framenet = [Proposition(1, "Hindering", [Argument(2, 4, role)])]
        propositions = DELAY.propositions | {"framenet": framenet}
        return Example(DELAY.words, "model", DELAY.syntax, propositions)

    def last_role(usual):
        text = [labelled(role) for role in ["Action"] * usual + ["Place"]]
        agree_with_propbank(text)
        return text[-1].propositions["framenet"][0].arguments[0].role

    assert [last_role(2), last_role(9)] == ["Place", "Action"]
