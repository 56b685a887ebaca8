"""The smallest reply that a schema allows, and a script's fields laid over it."""

import json
import re

PLAIN_ANSWER = "This is a short answer from the fake provider."
USUAL_NUMBER = 8

_NUMBER = r"(-?\d+(?:\.\d+)?)"


def instance(schema, given=None, name=""):
    """Items of a list in `given` are completed too, so a script names only the fields that it cares about."""
    kind = schema.get("type")
    if kind == "object" and isinstance(given, dict | None):
        given = given or {}
        fields = schema["properties"].items()
        return {key: instance(field, given.get(key), key) for key, field in fields} | {
            key: value for key, value in given.items() if value is None or key not in schema["properties"]
        }
    if kind == "array" and isinstance(given, list | tuple | None):
        items = [None] * int(_bound(schema, "minItems", "At least", 0)) if given is None else given
        return [instance(schema["items"], item) for item in items]
    return _scalar(schema, name) if given is None else given


def _scalar(schema, name):
    if "enum" in schema:
        return schema["enum"][0]
    if choices := re.search(r"One of (\[[^\]\"]+\])\.$", schema.get("description", "")):
        return json.loads(choices[1])[0]
    if schema["type"] == "boolean":
        return False
    if schema["type"] == "string":
        return PLAIN_ANSWER if name == "answer" else "x" * int(_bound(schema, "minLength", "At least", 0))
    return _number(schema)


def _number(schema):
    step = 1 if schema["type"] == "integer" else 0.01
    below = _bound(schema, "exclusiveMaximum", "Less than", USUAL_NUMBER + 1) - step
    number = min(USUAL_NUMBER, below, _bound(schema, "maximum", "At most", USUAL_NUMBER))
    above = _bound(schema, "exclusiveMinimum", "More than", number - 1) + step
    number = max(number, above, _bound(schema, "minimum", "At least", number))
    return int(number) if schema["type"] == "integer" else number


def _bound(schema, keyword, wording, default):
    """A bound, from its keyword or from the sentence that replaces it in a portable schema."""
    if keyword in schema:
        return schema[keyword]
    stated = re.findall(rf"{wording} {_NUMBER}(?: items| characters)?\.(?!\d)", schema.get("description", ""))
    return float(stated[-1]) if stated else default
