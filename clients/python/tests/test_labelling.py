"""What a child process and a server must both do."""

import datetime
import itertools
import json
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pandas
import pytest
from support import MODEL, SALE, SALE_ROLES, roles_of

import semrole

TOO_LONG = {"tokens": ["bee"] * 513}


def test_gives_what_the_command_does(local, remote):
    records = [{"id": "a", "text": SALE, "own": [1, None]}, {"tokens": ["Bees", "swarm"]}]
    command = [sys.executable, "-m", "semrole", "label", "--model", MODEL, "--k-best", "2"]
    output = subprocess.check_output(command, input="\n".join(map(json.dumps, records)).encode())
    expected = [json.loads(line) for line in output.splitlines()]
    assert roles_of(expected[0]) == SALE_ROLES
    assert local.label(records, k_best=2) == remote.label(records, k_best=2) == expected


def test_offsets_are_pythons(labeller):
    text = "🐝🐝 Bees swarm.\nThen 𝒜da sold Bob a loom.\u2028It broke."
    sentences = labeller.label(text)
    assert len(sentences) > 1
    for sentence in sentences:
        assert text.startswith(sentence["text"], sentence["offset"])
        roles = [role for each in sentence["propositions"] for role in each["arguments"]]
        for piece in sentence["tokens"] + roles:
            assert sentence["text"][piece["start"] : piece["end"]] == piece["text"]
    assert labeller.label(sentences) == sentences


def test_strings_are_documents_and_records_are_sentences(labeller):
    two = "Bees swarm. Ada ran."
    sentences = labeller.label([two, {"id": "r", "text": two}, "", two])
    assert [each["id"] for each in sentences] == [0, 0, "r", 2, 3, 3]
    assert len(labeller.label(two, split=False)) == 1
    assert len(labeller.label({"text": two}, split=True)) == 2
    assert labeller.label([]) == []


def test_lists_are_tokens_or_stanzas_sentences(local):
    stanza = [{"id": 1, "text": "Go", "upos": "VERB", "start_char": 9, "end_char": 11}]
    sentences = local.label([stanza, ["New York", "grew"], [], stanza])
    words = [[token["text"] for token in each["tokens"]] for each in sentences]
    assert words == [["Go"], ["New York", "grew"], [], ["Go"]]


def test_events_make_a_data_frame(labeller):
    texts = pandas.Series([SALE, "Hello!", "The orchard was not sold by the widow."])
    table = pandas.DataFrame(labeller.events(texts, lemma=["sell", "buy"]))
    assert table[["id", "frame", "negated"]].values.tolist() == [
        [0, "sell.01", False],
        [2, "sell.01", True],
    ]


def test_takes_what_data_frames_hold(local):
    number = pandas.Series([7]).to_numpy()[0]
    own = {"count": number, "gap": float("nan"), "day": datetime.date(2020, 1, 2), "error": 0.5}
    (sentence,) = local.label({"text": SALE, **own})
    assert [sentence[name] for name in own] == [7, None, "2020-01-02", 0.5]


@pytest.mark.parametrize("method", ["stream", "events"])
@pytest.mark.parametrize(
    ("bad", "code"),
    [
        (TOO_LONG, "LIMIT_EXCEEDED"),
        ({"txet": SALE}, "BAD_RECORD"),
        (None, "BAD_RECORD"),
        (("17", SALE), "BAD_RECORD"),
        ((17, "Ada wept"), "BAD_RECORD"),
        (["17", SALE], "BAD_RECORD"),
        ({"text": SALE, "own": object()}, "BAD_RECORD"),
    ],
)
def test_a_bad_record_raises_in_its_turn(labeller, method, bad, code):
    results = getattr(labeller, method)([SALE, {"text": SALE}, {"text": SALE}, bad, SALE])
    assert len(list(itertools.islice(results, 3))) == 3
    with pytest.raises(semrole.RecordError, match=r"^input 3: ") as caught:
        next(results)
    assert (caught.value.code, caught.value.index) == (code, 3)
    assert roles_of(labeller.label(SALE)[0]) == SALE_ROLES


def test_skip_invalid_goes_on(labeller):
    source = [SALE, TOO_LONG, SALE]
    sentences = labeller.label(source, skip_invalid=True)
    assert ["error" in each for each in sentences] == [False, True, False]
    with pytest.warns(UserWarning, match="input 1: .*513 tokens.*`max_tokens`"):
        assert [each["id"] for each in labeller.events(source, skip_invalid=True)] == [0, 2]


def test_skip_invalid_covers_what_cannot_be_sent(labeller):
    sentences = labeller.label([SALE.encode(), float("nan"), SALE], skip_invalid=True)
    assert [(each["id"], "error" in each) for each in sentences] == [
        (0, True),
        (1, True),
        (2, False),
    ]


def test_a_surrogate_pair_held_as_two_characters_shifts_nothing(labeller):
    text = "\ud83d" + "\udc1d Bees swarm \ud800. " + SALE
    sentences = labeller.label(text)
    assert roles_of(sentences[-1]) == SALE_ROLES
    for sentence in sentences:
        for token in sentence["tokens"]:
            assert text.startswith(token["text"], sentence["offset"] + token["start"])


def test_the_longest_sentence_can_be_raised(local):
    assert len(local.label(TOO_LONG, max_tokens=600)[0]["tokens"]) == 513


@pytest.mark.parametrize("options", [{"sceme": "both"}, {"k_best": 0}, {"scheme": "verbnet"}])
def test_a_bad_option_is_refused(labeller, options):
    with pytest.raises(semrole.SemroleError) as caught:
        labeller.label(SALE, **options)
    assert caught.value.code == "BAD_OPTION"


@pytest.mark.parametrize("source", [SALE.encode(), None, pandas.DataFrame({"text": [SALE]})])
def test_what_holds_no_texts_is_refused(local, source):
    with pytest.raises(TypeError, match="give a"):
        local.label(source)


def test_an_endless_stream_is_read_lazily_and_can_be_left(labeller):
    counter = itertools.count()
    events = labeller.events(f"{SALE} {' ' * 2000}" for _ in counter)
    assert [each["id"] for each in itertools.islice(events, 30)] == list(range(30))
    assert next(counter) < 200
    assert roles_of(labeller.label(SALE)[0]) == SALE_ROLES
    assert next(events)["id"] == 30
    events.close()
    assert roles_of(labeller.label(SALE)[0]) == SALE_ROLES


def test_a_live_source_is_answered_before_it_is_asked_again(local):
    answered = []

    def source():
        for count in range(3):
            assert len(answered) == count
            time.sleep(0.11)
            yield SALE

    for sentence in local.stream(source()):
        answered.append(sentence)
    assert len(answered) == 3


def test_a_source_is_read_on_the_callers_thread_until_it_fails(local):
    def source():
        database = sqlite3.connect(":memory:")
        yield from (text for (text,) in database.execute("values (?), (?)", [SALE, SALE]))
        database.close()
        raise LookupError

    sentences = local.stream(source())
    assert [next(sentences)["id"], next(sentences)["id"]] == [0, 1]
    with pytest.raises(LookupError):
        next(sentences)


def test_threads_get_their_own_answers(labeller):
    jobs = [[f"Ada sold {thread} looms to {n} men." for n in range(5)] for thread in range(16)]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(labeller.label, jobs))
    assert [[each["text"] for each in answer] for answer in answers] == jobs
