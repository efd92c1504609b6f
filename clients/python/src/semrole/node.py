"""Finds Node, and the command that the wheel carries."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path

from .errors import unavailable

OLDEST_NODE = 20
COMMAND = Path(__file__).parent / "dist" / "bin" / "semrole.js"
REMEDY = f"install Node.js {OLDEST_NODE} or later (https://nodejs.org), and put it on PATH"


def find_node() -> str:
    node = shutil.which("node")
    if node is None:
        raise unavailable(f"semrole runs on Node.js, and there is no `node` on PATH; {REMEDY}")
    try:
        answer = subprocess.check_output([node, "--version"], stdin=subprocess.DEVNULL, timeout=60)
    except (OSError, subprocess.SubprocessError) as error:
        raise unavailable(f"{node} does not run ({error}); {REMEDY}") from error
    version = answer.decode(errors="replace").strip()
    major = re.match(r"v(\d+)\.", version)
    if major is None or int(major[1]) < OLDEST_NODE:
        raise unavailable(f"the version of {node} is {version or 'unknown'}; {REMEDY}")
    return node


def semrole_command() -> list[str]:
    if not COMMAND.is_file():
        raise unavailable(f"{COMMAND} is missing; run `pip install ./clients/python` in a clone")
    return [find_node(), str(COMMAND)]


def environment() -> dict[str, str]:
    """The optional engine is an npm package, which lies in the user's project and not beside us."""
    here = Path.cwd()
    folders = [str(folder / "node_modules") for folder in (here, *here.parents)]
    paths = filter(None, [os.environ.get("NODE_PATH"), *folders])
    return {**os.environ, "NODE_PATH": os.pathsep.join(paths)}
