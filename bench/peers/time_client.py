"""Usage: time_client.py stream|events MODEL WORKERS FILE. Labels each line, and prints a count."""

import sys

import semrole

method, model, workers, path = sys.argv[1:]
with semrole.load(model, workers=int(workers)) as labeller, open(path, encoding="utf-8") as file:
    lines = (line.rstrip("\n") for line in file)
    print(sum(1 for _ in getattr(labeller, method)(lines, split=False)))
