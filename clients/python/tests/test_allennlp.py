import warnings

import pytest
from support import MODEL, SALE

import semrole
from semrole.allennlp import Predictor

SALE_PREDICTION = {
    "verbs": [
        {
            "verb": "sold",
            "description": "[ARG0: Ada] [V: sold] [ARG2: Bob] [ARG1: a loom] .",
            "tags": ["B-ARG0", "B-V", "B-ARG2", "B-ARG1", "I-ARG1", "O"],
        }
    ],
    "words": ["Ada", "sold", "Bob", "a", "loom", "."],
}


@pytest.fixture
def predictor(labeller):
    return Predictor(labeller)


def test_every_method_gives_allennlps_shape(predictor):
    assert predictor.predict(sentence=SALE) == SALE_PREDICTION
    assert predictor.predict_json({"sentence": SALE}) == SALE_PREDICTION
    assert predictor.predict_tokenized(SALE_PREDICTION["words"]) == SALE_PREDICTION
    assert predictor.predict_tokenized([]) == {"verbs": [], "words": []}
    assert predictor.predict_batch_json([{"sentence": each} for each in ("", SALE, "Hi")]) == [
        {"verbs": [], "words": []},
        SALE_PREDICTION,
        {"verbs": [], "words": ["Hi"]},
    ]


def test_a_description_is_made_from_tags():
    (verb,) = SALE_PREDICTION["verbs"]
    assert Predictor.make_srl_string(SALE_PREDICTION["words"], verb["tags"]) == verb["description"]


def test_a_line_break_has_no_role(predictor):
    (verb,) = predictor.predict_tokenized(["Ada", "\n", "sold", "it", ".", "\n"])["verbs"]
    assert verb["tags"] == ["B-ARG0", "O", "B-V", "B-ARG1", "O", "O"]


def test_auxiliaries_count_and_nouns_do_not(predictor):
    verbs = predictor.predict("The destruction of the city was filmed. Ada wept.")["verbs"]
    assert [each["verb"] for each in verbs] == ["was", "filmed", "wept"]


@pytest.mark.parametrize("bad", [{"text": SALE}, {"sentence": "bee " * 600}])
def test_a_bad_input_raises(predictor, bad):
    with pytest.raises(semrole.RecordError, match="input 1"):
        predictor.predict_batch_json([{"sentence": SALE}, bad])


@pytest.mark.parametrize(
    ("path", "model"),
    [
        ("https://example.org/models/structured-prediction-srl-bert.2020.12.15.tar.gz", None),
        ("hf://allenai/srl", None),
        ("model.tar.gz", None),
        ("own.safetensors", "own.safetensors"),
        (MODEL, MODEL),
    ],
)
def test_only_an_archive_is_replaced_and_warned_of(monkeypatch, local, path, model):
    loaded = []
    monkeypatch.setattr("semrole.allennlp.load", lambda model=None: loaded.append(model) or local)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert Predictor.from_path(path, cuda_device=-1).predict(SALE) == SALE_PREDICTION
    assert loaded == [model]
    assert ["AllenNLP archive" in str(each.message) for each in caught] == [True] * (model is None)
