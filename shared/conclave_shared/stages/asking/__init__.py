"""How a stage asks a model: prompts composed, calls journalled, replies validated."""

from conclave_shared.stages.asking.attempts import Structured, Text, ask_structured, ask_text, ask_with_tools
from conclave_shared.stages.asking.briefs import Brief, compose, estimate_tokens, material, sections

__all__ = [
    "Brief",
    "Structured",
    "Text",
    "ask_structured",
    "ask_text",
    "ask_with_tools",
    "compose",
    "estimate_tokens",
    "material",
    "sections",
]
