"""Builds the web app into the wheel. A checkout builds it with `python frontend/build.py` instead."""

import runpy
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SCRIPT = Path(__file__).parent / "frontend/build.py"


class WebAppHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """py-rattler fetches Node where there is none."""
        return [] if runpy.run_path(str(SCRIPT))["has_node"]() else ["py-rattler"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            subprocess.run([sys.executable, SCRIPT], check=True)
