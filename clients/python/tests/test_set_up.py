import http.server
import threading
from importlib import metadata

import pytest
from support import MODEL, SALE, children_of

import semrole


@pytest.mark.parametrize(
    ("version", "work", "message"),
    [
        (None, "", "no `node` on PATH; install Node.js 20 or later"),
        ("v18.19.0", "", "is v18.19.0; install Node.js 20 or later"),
        ("v22.0.0", "echo no memory >&2; exit 3", "(?s)exited with 3.*no memory"),
        ("v22.0.0", "echo Welcome; read a; read b", "Node printed b'Welcome"),
        ("v22.0.0", "read a; read b", "no answer for 0.5 seconds"),
    ],
)
def test_a_missing_or_broken_node_is_named(tmp_path, monkeypatch, version, work, message):
    if version:
        node = tmp_path / "node"
        node.write_text(f'#!/bin/sh\n[ "$1" = --version ] && echo {version} && exit\n{work}\n')
        node.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(semrole.SemroleError, match=message) as caught:
        semrole.load(timeout=0.5 if "answer" in message else 60)
    assert caught.value.code == "ENGINE_UNAVAILABLE"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"model": "missing.safetensors"}, "missing.safetensors"),
        ({"model": MODEL, "kbset": 2}, "kbset"),
        ({"workers": 0}, "`workers` is 0"),
        ({"url": "127.0.0.1:8080"}, "give an address such as"),
        ({"url": "http://127.0.0.1:8080", "model": MODEL}, "a server has its own `model`"),
    ],
)
def test_bad_settings_are_refused_at_once(settings, message):
    before = children_of()
    with pytest.raises(semrole.SemroleError, match=message):
        semrole.load(**settings)
    assert children_of() <= before


@pytest.fixture
def pretend_server():
    """Gives the answers that are put in its list."""
    answers = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            self.wfile.write(f"HTTP/1.1 {answers.pop(0)}".replace("|", "\r\n").encode())

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield semrole.Labeller(url=f"http://127.0.0.1:{server.server_port}"), answers
        server.shutdown()


LINES = "200 OK|content-type: application/x-ndjson"


def test_a_busy_server_is_asked_again(pretend_server):
    labeller, answers = pretend_server
    answers += ["503 Busy|retry-after: 1||", f'{LINES}||{{"text":"Go"}}\n']
    assert labeller.label("Go") == [{"text": "Go"}]


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "404 Not Found||<html>",
        "200 OK|content-type: text/html||<html>\n",
        f"{LINES}|transfer-encoding: chunked||3|{{}}\n|",
        f"{LINES}|content-length: 9||{{}}\n",
    ],
)
def test_a_wrong_or_cut_answer_raises(pretend_server, answer):
    labeller, answers = pretend_server
    answers.append(answer)
    with pytest.raises(semrole.SemroleError, match="is `semrole serve` running there"):
        labeller.label(SALE)


def test_one_wheel_serves_every_system():
    names = [str(file) for file in metadata.files("semrole")]
    assert {"semrole/py.typed", "semrole/dist/model/english.safetensors"} <= set(names)
    assert [name for name in names if name.endswith((".node", ".so"))] == []
