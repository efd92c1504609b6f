"""Labels a JSON Lines corpus on Spark. Executors need Node and the `semrole` package."""

import argparse
import json
import os
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import unquote

from pyspark.sql import SparkSession

import semrole


def read_arguments() -> dict[str, Any]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", help="a file, folder or glob of JSON Lines, plain or .gz")
    parser.add_argument("output", help="a new folder for the labelled parts")
    parser.add_argument("--path", default=os.environ["PATH"], help="the executors' PATH")
    label = parser.add_argument_group("as in semrole label")
    for option in ("model", "syntax", "lexicon", "scheme", "task-name", "k-best", "max-tokens"):
        label.add_argument(f"--{option}")
    label.add_argument("--predict")
    label.add_argument("--offsets", default="utf16")
    for switch in ("split", "auxiliaries", "verbs-only", "skip-invalid"):
        label.add_argument(f"--{switch}", action="store_true")
    return vars(parser.parse_args())


def record_of(line: str) -> Any:
    """semrole refuses a record without text, or with --skip-invalid returns it with an error."""
    try:
        record = json.loads(line.removeprefix("\ufeff"))
    except ValueError:
        record = None
    return record if isinstance(record, dict) else {"unreadable": line}


def main() -> None:
    options = read_arguments()
    corpus, output, path = (options.pop(name) for name in ("corpus", "output", "path"))
    # Spark already runs a task on each core. Each of its Python workers starts one child process.
    labeller = semrole.Labeller(workers=1, **options)

    def label(lines: Iterable[str]) -> Iterator[str]:
        os.environ["PATH"] = path
        records = (record_of(line) for line in lines if line.strip())
        return (json.dumps(each, separators=(",", ":")) for each in labeller.stream(records))

    with SparkSession.builder.appName("semrole").getOrCreate() as spark:
        context = spark.sparkContext
        # A file system lists a folder in any order. Sorted, the parts keep the corpus's order.
        files = sorted(map(unquote, spark.read.text(corpus).inputFiles()))
        if not files:
            raise SystemExit(f"{corpus} holds no records")
        lines = context.union([context.textFile(file, minPartitions=1) for file in files])
        lines.mapPartitions(label).saveAsTextFile(output)


if __name__ == "__main__":
    main()
