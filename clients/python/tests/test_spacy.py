import multiprocessing
import pickle
import shutil
from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span
from support import MODEL, SALE, SALE_ROLES

import semrole

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork")

TEXT = "🐝 Bees swarm.\n\nAda  sold Bob a loom."
TOO_LONG = "bee " * 600


def roles_of(whole):
    return [(span.label_, span.text) for span in whole._.roles]


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("semrole", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return pipeline(model=MODEL, workers=1)


@pytest.fixture(scope="module")
def trained():
    return pytest.importorskip("en_core_web_sm").load()


def test_roles_are_spans_that_know_their_predicate(nlp):
    doc = nlp(TEXT)
    assert all(isinstance(span, Span) and span.doc is doc for span in doc._.roles)
    swarm, sold = doc._.predicates
    assert (swarm.text, sold.text, sold.label_) == ("swarm", "sold", "sell.01")
    assert roles_of(sold) == roles_of(doc[5:]) == SALE_ROLES
    assert roles_of(doc) == roles_of(swarm) + SALE_ROLES
    seller = sold._.roles[0]
    assert (seller._.predicate, seller._.gloss) == (sold, "seller")
    assert 0.5 < seller._.confidence <= 1
    assert (doc[:1]._.predicate, doc[:1]._.gloss) == (None, None)


def test_spacys_own_tokens_are_labelled_and_may_be_merged(nlp):
    doc = nlp(Doc(nlp.vocab, words=["Ada", "sold", "a", "hand-made", "loom"]))
    assert [(span.start, span.end) for span in doc._.roles] == [(0, 1), (2, 5)]
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[2:5])
    assert [(span.start, span.end) for span in doc._.roles] == [(0, 1), (2, 3)]


def test_roles_follow_a_document_that_is_cut_or_joined(nlp):
    doc = nlp(TEXT)
    assert roles_of(doc[5:].as_doc(copy_user_data=True)) == SALE_ROLES
    assert roles_of(doc[5:9].as_doc(copy_user_data=True)) == SALE_ROLES[:2]
    joined = Doc.from_docs([nlp(SALE), doc])
    assert roles_of(joined) == SALE_ROLES + roles_of(doc)
    assert joined._.roles[-1]._.predicate.start_char == joined.text.rindex("sold")


def test_a_document_that_the_first_release_saved_keeps_its_roles(nlp):
    role = {"start": 0, "end": 3, "label": "ARG0", "gloss": "seller", "confidence": 0.5}
    doc = nlp.make_doc(SALE)
    doc.user_data["semrole"] = [{**role, "start": 4, "end": 8, "label": "sell.01", "roles": [role]}]
    assert roles_of(Doc(nlp.vocab).from_bytes(doc.to_bytes())) == [("ARG0", "Ada")]


def test_pipe_equals_single_calls(nlp):
    texts = [SALE, "", TEXT, " \n", "Hi"]
    piped = [roles_of(doc) for doc in nlp.pipe(texts, batch_size=2)]
    assert piped == [roles_of(nlp(text)) for text in texts]
    assert (piped[0], piped[1]) == (SALE_ROLES, [])


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_several_processes(nlp, monkeypatch, method):
    monkeypatch.setattr("spacy.language.mp", multiprocessing.get_context(method))
    texts = [SALE, TEXT, SALE]
    expected = [roles_of(nlp(text)) for text in texts]
    assert [roles_of(doc) for doc in nlp.pipe(texts, n_process=2, batch_size=1)] == expected


def test_documents_are_saved_with_their_roles(nlp):
    doc = nlp(SALE)
    stored = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes())
    copies = [
        Doc(nlp.vocab).from_bytes(doc.to_bytes()),
        pickle.loads(pickle.dumps(doc)),
        doc.copy(),
    ]
    for copy in [*copies, *stored.get_docs(spacy.blank("en").vocab)]:
        assert roles_of(copy) == SALE_ROLES


def test_a_saved_pipeline_carries_its_model_file(tmp_path):
    model = tmp_path / "own.safetensors"
    shutil.copy(Path(semrole.__file__).parent / f"dist/model/{MODEL}.safetensors", model)
    pipeline(model=str(model)).to_disk(tmp_path / "saved")
    model.unlink()
    assert roles_of(spacy.load(tmp_path / "saved")(SALE)) == SALE_ROLES


def test_a_bad_sentence_raises_or_is_handled_or_skipped(url):
    nlp = pipeline(url=url)
    for label in (nlp, lambda text: list(nlp.pipe([text]))):
        with pytest.raises(semrole.SemroleError, match="at token 0: .*600 tokens"):
            label(TOO_LONG)
    nlp.set_error_handler(spacy.util.ignore_error)
    assert [roles_of(doc) for doc in nlp.pipe([TOO_LONG, SALE])] == [SALE_ROLES]
    with pytest.warns(UserWarning, match="at token 6"):
        assert roles_of(pipeline(url=url, skip_invalid=True)(f"{SALE} {TOO_LONG}")) == SALE_ROLES


def test_a_trained_pipeline_keeps_its_own_trees(trained, nlp):
    doc = trained(TEXT)
    before = doc.to_json()
    assert roles_of(list(nlp.get_pipe("semrole")(doc).sents)[-1]) == SALE_ROLES
    assert doc.to_json() == before


def test_to_json_is_read(trained, local):
    doc = trained(TEXT)
    sentences = local.label(doc.to_json(), predict=["trees"])
    words = [word for sentence in sentences for word in sentence["tokens"]]
    assert [(word["id"], word["text"]) for word in words] == [
        (token.i, token.text) for token in doc if not token.is_space
    ]
    starts = [next(token.idx for token in each if not token.is_space) for each in doc.sents]
    assert [each["offset"] for each in sentences] == starts
    with pytest.raises(semrole.RecordError, match="TREE_CONVENTION"):
        local.label(trained("Bees swarm.").to_json())
