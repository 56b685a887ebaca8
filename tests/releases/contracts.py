"""Lists what a newer OpenAPI or AsyncAPI document breaks for a program written against an older one."""

_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_OPEN_LISTS = (".mode", ".role", ".action")
"""A program meets a new mode only in a run that asked for it, and new roles and actions only in settings."""
_READ_BY_CLIENT = ("/api/v1/runs", "/api/v1/calibration/campaigns", "/api/v1/documents")
"""Where a released Python client checks the replies, and refuses a request shown with an unknown field."""


def breaks(old, new):
    ours, comparison = dict(_messages(new)), _Comparison(old, new)
    for (place, sent), schema in _messages(old):
        if (place, sent) in ours:
            yield from comparison.of(place, schema, ours[place, sent], sent)
        else:
            yield f"{place} is gone"


def _messages(document):
    """Each message, with whether it is the caller who sends it."""
    for name, channel in document.get("channels", {}).items():
        for kind, message in channel["messages"].items():
            yield (f"{channel['address']} {kind}", name == "questions"), message["payload"]
    for path, operations in document.get("paths", {}).items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            yield (f"{route} parameters", True), _as_object(operation.get("parameters", ()))
            for media, body in operation.get("requestBody", {}).get("content", {}).items():
                yield (f"{route} {media}", True), body.get("schema", {})
            for status, response in operation["responses"].items():
                for media, body in response.get("content", {"": {}}).items():
                    yield (f"{route} {status} {media}".strip(), False), body.get("schema", {})


def _as_object(parameters):
    return {
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each["required"]],
    }


class _Comparison:
    def __init__(self, old, new):
        self._old, self._new = old, new

    def of(self, place, old, new, sent):
        """All that could be sent is still taken, and all that can be received was already possible."""
        olds, news = _choices(old, self._old), _choices(new, self._new)
        for choice in olds if sent else news:
            pairs = [(choice, other) if sent else (other, choice) for other in (news if sent else olds)]
            yield from min((list(self._one(place, *pair, sent)) for pair in pairs), key=len)

    def _one(self, place, old, new, sent):
        if old.get("type") != new.get("type"):
            yield f"{place} has another type"
            return
        if _values(new) and set(_values(old) or ([object()] if sent else ())) - set(_values(new)):
            yield f"{place} has lost a value"
        gained = _values(old) and set(_values(new) or [object()]) - set(_values(old))
        if gained and not sent and not place.endswith(_OPEN_LISTS):
            yield f"{place} has a value that older programs refuse"
        before, after = (set(schema.get("required", ())) for schema in (old, new))
        for name in sorted(after - before if sent else before - after):
            yield f"{place}.{name} is {'now required' if sent else 'no longer always there'}"
        if (
            not sent
            and old.get("additionalProperties") is False
            and place.split()[1].startswith(_READ_BY_CLIENT)
        ):
            for name in sorted(after - set(old["properties"])):
                yield f"{place}.{name} is always there, and older programs refuse it"
        if sent and _tighter(old, new):
            yield f"{place} has a tighter limit"
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.of(f"{place}.{name}", field, new["properties"][name], sent)
            else:
                yield f"{place}.{name} is gone"
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict) and isinstance(new.get(inner), dict):
                yield from self.of(f"{place}[]", old[inner], new[inner], sent)


def _choices(schema, document):
    if "$ref" in schema:
        return _choices(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]], document)
    options = schema.get("anyOf") or schema.get("oneOf")
    return [choice for option in options for choice in _choices(option, document)] if options else [schema]


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def _tighter(old, new):
    lowered = any(new[name] < old.get(name, float("inf")) for name in _UPPER_BOUNDS if name in new)
    raised = any(new[name] > old.get(name, float("-inf")) for name in _LOWER_BOUNDS if name in new)
    return lowered or raised or new.get("pattern") not in (None, old.get("pattern"))
