import os
import subprocess
import time

MODEL = "english-fast"
SALE = "Ada sold Bob a loom."
SALE_ROLES = [("ARG0", "Ada"), ("ARG2", "Bob"), ("ARG1", "a loom")]
#: One document that keeps a child busy for seconds.
LONG_TEXT = f"{SALE} " * 20_000


def roles_of(sentence):
    return [(role["role"], role["text"]) for role in sentence["propositions"][0]["arguments"]]


def living_processes():
    """The parent's id and the command line of each, by its id."""
    table = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,stat=,args="], text=True)
    rows = (line.split(maxsplit=3) for line in table.splitlines())
    return {int(row[0]): (int(row[1]), row[-1]) for row in rows if not row[2].startswith("Z")}


def children_of(parent=None):
    """Its `semrole pipe` processes."""
    return {
        pid
        for pid, (owner, command) in living_processes().items()
        if owner == (parent or os.getpid()) and "semrole.js pipe" in command
    }


def assert_ended(pids, seconds=20):
    assert pids
    deadline = time.monotonic() + seconds
    while pids & living_processes().keys():
        assert time.monotonic() < deadline, f"{pids} still run"
        time.sleep(0.05)
