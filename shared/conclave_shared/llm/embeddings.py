"""Reads the vectors of an embeddings reply."""

import math

from conclave_shared.llm.messages import JsonObject
from conclave_shared.llm.wire import Unreadable, as_count, as_list, as_object


def read_vectors(document: JsonObject, expected: int) -> tuple[tuple[float, ...], ...]:
    """In the order of the texts: `index` says it when present, else the position."""
    entries = [as_object(entry) for entry in as_list(document.get("data"))]
    by_index = {_index(entry, position): entry for position, entry in enumerate(entries)}
    if len(entries) != expected or by_index.keys() != set(range(expected)):
        raise Unreadable(f"not one vector for each of the {expected} texts")
    vectors = tuple(_vector(by_index[index].get("embedding")) for index in range(expected))
    if len(set(map(len, vectors))) > 1:
        raise Unreadable("vectors of different lengths")
    return vectors


def _index(entry: JsonObject, position: int) -> int:
    index = as_count(entry.get("index"))
    return position if index is None else index


def _vector(value: object) -> tuple[float, ...]:
    try:
        vector = tuple(map(float, as_list(value)))
    except (TypeError, ValueError, OverflowError):
        vector = ()
    if not vector or not all(map(math.isfinite, vector)):
        raise Unreadable("a vector that is not a list of numbers")
    return vector
