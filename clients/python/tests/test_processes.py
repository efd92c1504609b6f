"""Whatever goes wrong, there is an exception, and no process is left."""

import gc
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from support import LONG_TEXT, MODEL, SALE, SALE_ROLES, assert_ended, children_of, roles_of

import semrole

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork")


def load_with_child(**settings):
    before = children_of()
    labeller = semrole.load(MODEL, **settings)
    (child,) = children_of() - before
    return labeller, child


def start_python(code):
    preamble = f"import os, time, semrole, support\nlabeller = semrole.load({MODEL!r}, workers=1)\n"
    return subprocess.Popen(
        [sys.executable, "-u", "-c", preamble + code],
        cwd=Path(__file__).parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def test_closing_ends_the_child_and_its_streams():
    labeller, child = load_with_child(workers=2, scheme="framenet")
    events = labeller.events(LONG_TEXT)
    with labeller:
        assert next(events)["scheme"] == "framenet"
    assert child not in children_of()
    for late in (lambda: list(events), lambda: labeller.label(SALE)):
        with pytest.raises(semrole.SemroleError, match="closed"):
            late()


def test_a_dead_child_is_told_of_and_then_replaced():
    labeller, child = load_with_child(workers=1)
    before = children_of()
    threading.Timer(0.2, os.kill, [child, signal.SIGKILL]).start()
    with pytest.raises(semrole.SemroleError, match="ended by signal 9"):
        labeller.label(LONG_TEXT)
    assert roles_of(labeller.label(SALE)[0]) == SALE_ROLES

    (idle,) = children_of() - before
    os.kill(idle, signal.SIGKILL)
    assert_ended({idle})
    with pytest.raises(semrole.SemroleError, match="ended by signal 9"):
        labeller.label(SALE)


def test_a_forgotten_labeller_ends_its_child():
    child = load_with_child()[1]
    gc.collect()
    assert_ended({child})


def test_ctrl_c_leaves_the_labeller_usable():
    code = """
sentences = labeller.stream(support.LONG_TEXT)
try:
    for count, _ in enumerate(sentences):
        if count == 0: print("busy")
except KeyboardInterrupt:
    print(labeller.label("Bees swarm.")[0]["text"])
"""
    with start_python(code) as python:
        assert python.stdout.readline() == "busy\n"
        children = children_of(python.pid)
        os.killpg(python.pid, signal.SIGINT)
        assert python.communicate(timeout=30)[0] == "Bees swarm.\n"
    assert_ended(children)


@pytest.mark.parametrize("work", ["", "stream = labeller.stream(support.LONG_TEXT); next(stream)"])
def test_the_child_ends_when_python_is_killed_though_a_fork_lives_on(work):
    code = f"{work}\nif os.fork(): print('forked')\nos.read(0, 1)"
    with start_python(code) as python:
        assert python.stdout.readline() == "forked\n"
        children = children_of(python.pid)
        python.kill()
        assert_ended(children, seconds=10)


def label_and_report(labeller, text):
    return labeller.label(text)[0]["text"], children_of()


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_each_process_of_a_pool_has_one_child(local, method):
    texts = [f"Ada sold {count} looms." for count in range(6)]
    with multiprocessing.get_context(method).Pool(1) as pool:
        answers = pool.starmap(label_and_report, [(local, text) for text in texts], chunksize=1)
        with pytest.raises(semrole.RecordError, match="input 0"):
            pool.apply_async(local.label, [{}]).get(30)
    assert [text for text, _ in answers] == texts
    children = set().union(*(children for _, children in answers))
    assert len(children) == 1
    assert_ended(children)
    assert roles_of(local.label(SALE)[0]) == SALE_ROLES


def test_a_fork_neither_shares_nor_closes_its_parents_child(local):
    events = local.events(LONG_TEXT)
    next(events)

    def work():
        with pytest.raises(semrole.SemroleError, match="begun before a fork"):
            list(events)
        with local:
            assert roles_of(local.label(SALE)[0]) == SALE_ROLES

    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    events.close()
    process.join(60)
    assert process.exitcode == 0
    assert roles_of(local.label(SALE)[0]) == SALE_ROLES
