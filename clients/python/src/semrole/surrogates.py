"""Python can hold a surrogate pair as two characters, which JSON would join into one.

Every later offset would then be one short. So surrogates travel as private-use characters.
"""

from __future__ import annotations

import re

SURROGATE = re.compile("[\ud800-\udfff]")
STAND_IN = re.compile("[\U0010f000-\U0010f7ff]")
SHIFT = 0x10F000 - 0xD800


def hidden(lines: str) -> str:
    return SURROGATE.sub(lambda found: chr(ord(found[0]) + SHIFT), lines)


def restored(lines: str) -> str:
    return STAND_IN.sub(lambda found: chr(ord(found[0]) - SHIFT), lines)


def escaped(lines: str) -> str:
    """For offsets that are not Python's, in which a pair counts as one character does."""
    return lines.encode(errors="backslashreplace").decode()
