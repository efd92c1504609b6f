"""Puts the bundled command and its models into the package, and gives it their version."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

PROJECT = Path(__file__).resolve().parent
CARRIED = PROJECT / "src" / "semrole" / "dist"
CLONE = PROJECT.parent.parent
BUNDLE_SCRIPT = CLONE / "scripts" / "bundle.js"
#: A source distribution is built away from the clone, and carries the command already.
IS_IN_CLONE = not (PROJECT / "PKG-INFO").exists()
NOT_RUN = (
    "node_modules",
    "benchmark",
    "docs",
    "scripts",
    "src",
    "test*",
    ".*",
    "*.map",
    "*.md",
    "*.ts",
)


def read_manifest(folder: Path) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((folder / "package.json").read_text("utf-8"))
    return manifest


def bundle_command() -> None:
    node = shutil.which("node")
    if node is None:
        sys.exit("Building semrole needs Node.js 20 or later, and npm, on PATH: https://nodejs.org")
    shutil.rmtree(CARRIED, ignore_errors=True)
    subprocess.run([node, BUNDLE_SCRIPT, "--commands-only", "--out", CARRIED], check=True)
    # What cannot be bundled. Without its native add-ons, one wheel serves every system.
    unused = shutil.ignore_patterns(*NOT_RUN)
    for name in read_manifest(CLONE)["dependencies"]:
        shutil.copytree(
            CLONE / "node_modules" / name, CARRIED / "node_modules" / name, ignore=unused
        )
    shutil.copy(CLONE / "LICENSE", CARRIED)


class Version(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["version"] = read_manifest(CLONE if IS_IN_CLONE else CARRIED)["version"]


class Command(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if IS_IN_CLONE:
            bundle_command()
