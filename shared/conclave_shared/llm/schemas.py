"""Rewrites Pydantic's JSON schemas into the strict subset that every vendor accepts.

That subset has an object at the root, no references, closed objects whose properties are all
required, string enums and no bounds. Replies are validated against the original shape anyway.
"""

import json
from collections.abc import Callable
from functools import lru_cache

from conclave_shared.llm.messages import JsonObject

DEMO_MAX_ITEMS = 2
DEMO_MAX_CHARACTERS = 160
DEMO_MAX_ANSWER_CHARACTERS = 1200

_TYPES = ("object", "array", "string", "integer", "number", "boolean")
_COMBINATORS = ("anyOf", "oneOf", "allOf", "not", "prefixItems", "patternProperties")
_RANGE = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_NEVER_EMPTY = {"enum", "const", "format", "pattern", "minLength", "minItems"}
_BOUND_WORDING = {
    "minimum": "At least {}.",
    "exclusiveMinimum": "More than {}.",
    "maximum": "At most {}.",
    "exclusiveMaximum": "Less than {}.",
    "multipleOf": "A multiple of {}.",
    "minLength": "At least {} characters.",
    "maxLength": "At most {} characters.",
    "minItems": "At least {} items.",
    "maxItems": "At most {} items.",
    "uniqueItems": "No item twice.",
    "pattern": "Matches {}",
    "format": "Format: {}.",
}

Bounds = Callable[[JsonObject, str], JsonObject]
"""Gives the bounds to keep, from a node and the name of its field."""


class NotPortable(ValueError):
    """The shape must be changed by its author. The message names the field."""


def portable(json_schema: JsonObject) -> JsonObject:
    """Bounds move into the descriptions. The result is cached and shared: do not modify it."""
    return _rewritten(json.dumps(json_schema), _no_bounds)


def bounded(json_schema: JsonObject) -> JsonObject:
    """The portable schema with tight bounds, without which a very small model loops until its limit."""
    return _rewritten(json.dumps(json_schema), _demo_bounds)


@lru_cache(maxsize=256)
def _rewritten(source: str, bounds: Bounds) -> JsonObject:
    root = json.loads(source)
    schema = _Rewriter(root.get("$defs", {}), bounds).rewrite(root, ("$",), frozenset())
    if schema["type"] != "object":
        raise NotPortable("$: the root must be an object")
    return schema


class _Rewriter:
    def __init__(self, definitions: JsonObject, bounds: Bounds) -> None:
        self._definitions = definitions
        self._bounds = bounds

    def rewrite(self, node: JsonObject, path: tuple[str, ...], within: frozenset[str]) -> JsonObject:
        if "$ref" in node:
            name = node["$ref"].removeprefix("#/$defs/")
            if name in within or name not in self._definitions:
                raise _refusal(path, "a recursive or unknown reference")
            return self.rewrite(self._definitions[name] | _without(node, "$ref"), path, within | {name})
        if {"type": "null"} in node.get("anyOf", ()):
            return self._rewrite_nullable(node, path, within)
        _check(node, path)
        schema = _described(node) | self._bounds(node, path[-1])
        if node["type"] == "array":
            schema["items"] = self.rewrite(node.get("items", {}), path, within)
        if node["type"] == "object":
            fields = {
                key: self.rewrite(item, (*path, key), within) for key, item in node["properties"].items()
            }
            schema |= {"properties": fields, "required": list(fields), "additionalProperties": False}
        return schema

    def _rewrite_nullable(
        self, node: JsonObject, path: tuple[str, ...], within: frozenset[str]
    ) -> JsonObject:
        """Null is not portable. Free text and lists can be empty instead; other values would be invented."""
        first, *others = (option for option in node["anyOf"] if option != {"type": "null"})
        if others or first.get("type") not in ("string", "array") or first.keys() & _NEVER_EMPTY:
            raise _refusal(path, "an optional value; use an empty text, an empty list or an enum member")
        description = f"{node.get('description', '')} Empty if there is none.".strip()
        return self.rewrite(first | {"description": description}, path, within)


def _check(node: JsonObject, path: tuple[str, ...]) -> None:
    if node.get("type") not in _TYPES or any(keyword in node for keyword in _COMBINATORS):
        raise _refusal(path, "a union, a fixed-length tuple or a value of any type")
    if node["type"] == "object" and "properties" not in node:
        raise _refusal(path, "a mapping with free keys; use a list of objects")


def _refusal(path: tuple[str, ...], what: str) -> NotPortable:
    return NotPortable(f"{'.'.join(path)} is {what}")


def _described(node: JsonObject) -> JsonObject:
    schema: JsonObject = {"type": node["type"]}
    sentences = [node.get("description", "")]
    sentences += [wording.format(node[bound]) for bound, wording in _BOUND_WORDING.items() if bound in node]
    choices = [node["const"]] if "const" in node else node.get("enum")
    if choices and node["type"] == "string":
        schema["enum"] = choices
    elif choices:
        sentences.append(f"One of {json.dumps(choices)}.")
    if description := " ".join(sentences).strip():
        schema["description"] = description
    return schema


def _without(node: JsonObject, keyword: str) -> JsonObject:
    return {key: value for key, value in node.items() if key != keyword}


def _no_bounds(node: JsonObject, field: str) -> JsonObject:
    return {}


def _demo_bounds(node: JsonObject, field: str) -> JsonObject:
    if "enum" in node or "const" in node:
        return {"enum": node.get("enum") or [node["const"]]}
    if node["type"] == "array":
        return _capped(node, "minItems", "maxItems", DEMO_MAX_ITEMS)
    if node["type"] == "string":
        cap = DEMO_MAX_ANSWER_CHARACTERS if field == "answer" else DEMO_MAX_CHARACTERS
        return _capped(node, "minLength", "maxLength", cap)
    return {bound: node[bound] for bound in _RANGE if bound in node}


def _capped(node: JsonObject, lower: str, upper: str, cap: int) -> JsonObject:
    least = node.get(lower, 0)
    return ({lower: least} if least else {}) | {upper: max(least, min(cap, node.get(upper, cap)))}
