from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any


class SemroleError(Exception):
    """A fault in the input or the set-up. Programs may switch on `code`."""

    def __init__(self, code: str, message: str) -> None:
        # An exception is unpickled from its `args`, and a process pool hangs on one that cannot be.
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.message} [{self.code}]"


class RecordError(SemroleError):
    """One text or record cannot be labelled. `index` is its place in the input, from 0."""

    def __init__(self, code: str, message: str, index: int) -> None:
        super().__init__(code, message)
        self.args = (code, message, index)
        self.index = index

    def __str__(self) -> str:
        return f"input {self.index}: {super().__str__()}"


def unavailable(message: str) -> SemroleError:
    return SemroleError("ENGINE_UNAVAILABLE", message)


def code_and_message(error: Mapping[str, Any]) -> tuple[str, str]:
    """Of an error that semrole sent, with the options that it names spelt as in Python."""

    def respell(name: re.Match[str]) -> str:
        return re.sub("[A-Z]", r"_\g<0>", name[0]).lower()

    return error["code"], re.sub("`[a-z][A-Za-z]+`", respell, error["message"])
