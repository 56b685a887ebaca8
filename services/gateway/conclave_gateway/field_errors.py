"""One of Pydantic's errors as a field and a message, in the request's language."""

from collections.abc import Mapping
from typing import Any

from conclave_shared.values import FieldFault, Frozen, Language, shorten, storable

_IN_FRENCH = {
    "missing": "ce champ est obligatoire",
    "extra_forbidden": "ce champ est inconnu",
    "string_too_short": "au moins {min_length} caractère(s)",
    "string_too_long": "au plus {max_length} caractères",
    "too_short": "au moins {min_length} élément(s)",
    "too_long": "au plus {max_length} éléments",
    "greater_than": "doit dépasser {gt}",
    "greater_than_equal": "doit valoir au moins {ge}",
    "less_than_equal": "doit valoir au plus {le}",
    "literal_error": "valeurs admises : {expected}",
    "string_pattern_mismatch": "le format n’est pas reconnu",
    "json_invalid": "ce n’est pas du JSON valide",
    "less_than": "doit rester sous {lt}",
    "decimal_max_places": "au plus {decimal_places} décimales",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "il faut un nombre entier"),
    **dict.fromkeys(("float_type", "float_parsing", "decimal_type", "decimal_parsing"), "il faut un nombre"),
    **dict.fromkeys(("date_parsing", "date_from_datetime_parsing"), "il faut une date comme 2026-01-31"),
    **dict.fromkeys(("uuid_type", "uuid_parsing"), "cet identifiant est mal formé"),
    **dict.fromkeys(("list_type", "tuple_type"), "il faut une liste"),
    "string_type": "il faut du texte",
}


class FieldError(Frozen):
    field: str
    message: str


def field_error(error: Mapping[str, Any], language: Language) -> FieldError:
    path = [str(part) for part in error["loc"]]
    if path[:1] in (["body"], ["query"], ["path"], ["header"]) and len(path) > 1:
        path = ["body"] if error["type"] == "json_invalid" else path[1:]
    english = error["msg"].removeprefix("Value error, ").replace(" after validation", "")
    english = english.replace("Tuple should", "List should").replace("valid tuple", "valid list")
    message = _in_french(error, english) if language == "fr" else english
    return FieldError(field=shorten(storable(".".join(path)), 200) or "body", message=storable(message))


def _in_french(error: Mapping[str, Any], english: str) -> str:
    context = error.get("ctx", {})
    if isinstance(fault := context.get("error"), FieldFault):
        return fault.fr
    if wording := _IN_FRENCH.get(error["type"]):
        return wording.format_map(context).replace("' or '", "' ou '")
    return f"cette valeur est refusée ({english})"
