"""Labels a partitioned JSON Lines corpus on Spark, by piping each partition through semrole."""

import argparse
import os
import shlex
from urllib.parse import unquote

from pyspark.sql import SparkSession


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--semrole", default="semrole", help="the command on the executors")
    parser.add_argument("--path", default=os.environ["PATH"], help="the executors' PATH")
    parser.add_argument("corpus", help="a file, folder or glob of JSON Lines, plain or .gz")
    parser.add_argument("output", help="a new folder for the labelled parts")
    parser.add_argument("options", nargs=argparse.REMAINDER, help="options for semrole label")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    # Spark already runs a task on each core.
    label = ["label", "--from", "jsonl", "--to", "jsonl", "--workers", "1", *arguments.options]
    command = f"{arguments.semrole} {shlex.join(label)}"

    with SparkSession.builder.appName("semrole").getOrCreate() as spark:
        context = spark.sparkContext
        # A file system lists a folder in any order. Sorted, the parts keep the corpus's order.
        files = sorted(map(unquote, spark.read.text(arguments.corpus).inputFiles()))
        if not files:
            raise SystemExit(f"{arguments.corpus} holds no records")
        records = context.union([context.textFile(file, minPartitions=1) for file in files])
        # The pipe's environment is empty unless given. Without checkCode, a failure loses records.
        labelled = records.pipe(command, env={"PATH": arguments.path}, checkCode=True)
        labelled.saveAsTextFile(arguments.output)


if __name__ == "__main__":
    main()
