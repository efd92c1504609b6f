"""Usage: reference.py WORK FILE. Writes what PyTorch and `tokenizers` make of a few inputs."""

import json
import sys
from pathlib import Path

import torch
from networks.corpora import Corpora
from networks.labels import PREFIXES
from networks.network import Network
from networks.settings import Settings
from networks.span_network import Predicates

TEXTS = [
    *["Unsold", "looms,", "CAFÉ", "cafe\u0301", "don't", "£9,000", "a+b=c", "e-mail@x.org"],
    *["ΟΔΟΣ", "Straße", "İstanbul", "中中a", "猫", "🦊", "a🦊", "so\u00adld", "a\u200db", "\ufffd"],
    *["New York", "a\u00a0b\tc", "", "[SEP]", "“the”", "x" * 100, "x" * 101, "a\x00b", "\ue000a"],
]
CASES = [
    ("propbank", "sell.01", 1, "Ada sold the LOOM to Zoë for £ 9,000 ."),
    ("propbank", "unheard.01", 3, "“ Unbelievably ” commuted -LRB- 🦊 -RRB- ﬁsh"),
    ("framenet", "Commerce_sell", 2, "Yesterday Omar sold a map ."),
    ("framenet", "Travel", 0, "Go"),
]


def rounded(values):
    return [round(value, 4) for value in values.flatten().tolist()]


def describe(network, scheme, frame, token, text):
    words = text.split()
    batch, arcs = network.read([words])
    head = network.frame_heads[scheme]
    scores = network.spans(
        batch, Predicates(scheme, torch.tensor([0]), torch.tensor([token]), [frame])
    )
    roles = [prefix + role for role in head.labels.role_rows(frame) for prefix in PREFIXES]
    possible = (scores.proposals[0, scores.cells[0]] > -1000).nonzero()[:, 0]
    frames = list(head.labels.frames)[:3]
    frame_scores, columns = head.scores(batch.states[:, token], [set(frames)])
    return {
        **{"scheme": scheme, "frame": frame, "token": token, "words": words, "roles": roles},
        "states": rounded(batch.states),
        "arcs": rounded(arcs.softmax(-1) * (1 - torch.eye(len(words)))),
        "predicates": rounded(network.frame_heads["propbank"].detector(batch.states).sigmoid()),
        "frames": frames,
        "frameScores": rounded(frame_scores[0, columns[0] < len(frames)]),
        "spans": [
            [c // len(words), c % len(words) + 1] for c in scores.cells[0, possible].tolist()
        ],
        "spanOdds": rounded(scores.proposals[0, scores.cells[0, possible]]),
        "roleScores": rounded(scores.roles[0, possible, : len(roles) + 1]),
    }


work, reference = Path(sys.argv[1]), {}
torch.set_grad_enabled(False)
for name in ("english-fast", "english"):
    network = Network(Corpora(work), Settings.read(work / name / "settings.json")).eval()
    network.load_state_dict(torch.load(work / name / "checkpoint.pt")["network"])
    reference[name] = [describe(network, *case) for case in CASES]
encode = network.encoder.tokenizer.encode
reference["pieces"] = [[text, encode(text, add_special_tokens=False).ids] for text in TEXTS]
Path(sys.argv[2]).write_text(json.dumps(reference) + "\n")
