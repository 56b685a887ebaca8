"""Wires the scout stage."""

from pathlib import Path

from conclave_shared.service import Service

SERVICE = Service(
    stage="scout", handlers={}, slots={"runs": 64, "requests": 16}, prompts=Path(__file__).parent / "prompts"
)
