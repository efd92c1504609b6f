"""A bar for work that lasts, in a terminal or a notebook."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping, Sized
from typing import Any

QUIET_SECONDS = 2
PERCENT = "{l_bar}{bar}| [{elapsed}<{remaining}]"


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())


class Progress:
    """Counts the source's items. Of a single path, it shows the share that has been read."""

    def __init__(self, source: object, is_wanted: object) -> None:
        self._bar: Any = None
        if not (_is_watched() if is_wanted is None else is_wanted):
            return
        # It is slow to import. Its text form needs no notebook extension.
        from tqdm import tqdm

        is_one = isinstance(source, (str, Mapping, os.PathLike))
        self._bar = tqdm(
            desc="Labelling",
            total=1 if is_one else len(source) if isinstance(source, Sized) else None,
            unit=" texts",
            bar_format=PERCENT if is_one else None,
            delay=0 if is_wanted else QUIET_SECONDS,
            miniters=0,
        )

    def reach(self, items: float) -> None:
        if self._bar is not None:
            self._bar.update(items - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
