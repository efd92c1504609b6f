"""Labelled sentences that draw themselves in a notebook's cell."""

from __future__ import annotations

import json
import re
import subprocess

from .errors import SemroleError
from .node import semrole_command
from .records import Sentence

MOST_DRAWN = 50
#: A page's first style sheet is that of its sentences, and touches nothing around them.
STYLES = re.compile("<style>.*?</style>", re.DOTALL)
SENTENCES = re.compile("<article.*</article>", re.DOTALL)


class Sentences(list[Sentence]):
    """A list of records, which a notebook shows with their roles."""

    def _repr_html_(self) -> str | None:
        """Drawn by a command of its own, since the labeller may be closed, or be a server."""
        records = "".join(f"{json.dumps(each)}\n" for each in self[:MOST_DRAWN])
        try:
            command = [*semrole_command(), "convert", "-", "--from", "jsonl", "--to", "html"]
        except SemroleError:
            return None
        page = subprocess.run(command, input=records.encode(), capture_output=True).stdout.decode()
        styles, sentences = STYLES.search(page), SENTENCES.search(page)
        if not (styles and sentences):
            return None
        rest = f"<p>The first {MOST_DRAWN} of {len(self):,} sentences.</p>"
        return styles[0] + sentences[0] + (rest if len(self) > MOST_DRAWN else "")
