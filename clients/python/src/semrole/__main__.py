"""The `semrole` command, from the copy that this package carries."""

import os
import subprocess
import sys

from .errors import SemroleError
from .node import environment, semrole_command


def main() -> None:
    try:
        command = [*semrole_command(), *sys.argv[1:]]
    except SemroleError as error:
        sys.exit(f"error: {error}")
    if sys.platform == "win32":
        # There, exec returns to the shell while the new program still runs.
        sys.exit(subprocess.call(command, env=environment()))
    os.execve(command[0], command, environment())


if __name__ == "__main__":
    main()
