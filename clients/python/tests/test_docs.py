import re
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parent.parent
#: A block of code, and the block of what it prints.
EXAMPLE = re.compile(r"```python\n(.*?)```\n\n```text\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize("page", ["../../docs/python.md", "README.md"])
def test_the_snippets_print_what_is_shown(page, tmp_path):
    text = (PROJECT / page).read_text("utf-8")
    examples = EXAMPLE.findall(text)
    assert len(examples) == text.count("```python") > 0
    for code, shown in examples:
        printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
        assert printed == shown
