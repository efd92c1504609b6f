"""Usage: python -m networks WORK NAME [TEXT...]

Trains the network that WORK/NAME/settings.json describes, from its checkpoint if it has one, or
else from the weights in WORK/NAME/start if there are any. Then it exports it; or, given files of
tokenised sentences, it labels each into a file beside it.
"""

import argparse
import gc
import json
from pathlib import Path

import torch

from .corpora import Corpora
from .examples import SCHEMES, read_json_lines, read_records
from .export import export
from .labelling import label
from .network import Network
from .restore import restore
from .settings import Settings
from .start import Start
from .training import train


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("name")
    parser.add_argument("texts", type=Path, nargs="*")
    arguments = parser.parse_args()
    folder = arguments.work / arguments.name
    settings = Settings.read(folder / "settings.json")
    device = "cuda" if torch.cuda.is_available() else "cpu"
    if device == "cuda":
        torch.set_default_device(device)
    torch.set_flush_denormal(True)
    # Reading the corpora makes millions of objects, and no garbage.
    gc.disable()
    corpora = Corpora(arguments.work)
    start = Start(folder / "start") if (folder / "start").exists() else None
    network = Network(corpora, settings, start).to(device)
    if start:
        restore(network, start)
    dev = {scheme: list(read_records(corpora.split(scheme, "dev"))) for scheme in SCHEMES}
    gc.freeze()
    gc.enable()
    train(network, settings, folder / "checkpoint.pt", dev)
    for text in arguments.texts:
        records = label(network, list(read_json_lines(text)))
        partial = text.with_suffix(".partial")
        partial.write_text("".join(f"{json.dumps(each)}\n" for each in records), encoding="utf-8")
        partial.replace(text.with_suffix(".odds"))
    if not arguments.texts:
        export(network, settings, folder)


main()
