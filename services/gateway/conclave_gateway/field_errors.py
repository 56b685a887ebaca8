"""One of Pydantic's errors as a field and a message, worded for whoever reads it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from conclave_gateway.field_labels import label_of
from conclave_shared.values import FieldFault, Frozen, Language, shorten, storable

MAX_PATH_CHARACTERS = 200

_NOT_A_FORMAT = (
    "use only unaccented letters, digits and hyphens, in lower case",
    "n’employez que des minuscules sans accent, des chiffres et des tirets",
)
_EMPTY = ("this cannot be empty", "ce champ ne peut pas rester vide")
_REFUSED = ("this value is not accepted", "cette valeur n’est pas acceptée")
_PLAIN = {
    "missing": ("this is required", "ce champ est obligatoire"),
    "extra_forbidden": ("there is no such field", "ce champ est inconnu"),
    "string_too_short": ("at least {min_length} characters", "au moins {min_length} caractères"),
    "string_too_long": ("at most {max_length} characters", "au plus {max_length} caractères"),
    "too_short": ("at least {min_length} items", "au moins {min_length} éléments"),
    "too_long": ("at most {max_length} items", "au plus {max_length} éléments"),
    "greater_than": ("must be more than {gt}", "doit dépasser {gt}"),
    "greater_than_equal": ("must be at least {ge}", "doit valoir au moins {ge}"),
    "less_than_equal": ("must be at most {le}", "doit valoir au plus {le}"),
    "less_than": ("must be under {lt}", "doit rester sous {lt}"),
    "literal_error": ("choose {expected}", "valeurs admises : {expected}"),
    "string_pattern_mismatch": _NOT_A_FORMAT,
    "json_invalid": ("this is not valid JSON", "ce n’est pas du JSON valide"),
    "decimal_max_places": ("at most {decimal_places} decimals", "au plus {decimal_places} décimales"),
    **dict.fromkeys(
        ("int_type", "int_parsing", "int_from_float"),
        ("a whole number is needed", "il faut un nombre entier"),
    ),
    **dict.fromkeys(
        ("float_type", "float_parsing", "decimal_type", "decimal_parsing", "finite_number"),
        ("a number is needed", "il faut un nombre"),
    ),
    **dict.fromkeys(
        ("date_parsing", "date_from_datetime_parsing"),
        ("a date such as 2026-01-31 is needed", "il faut une date comme 2026-01-31"),
    ),
    **dict.fromkeys(
        ("uuid_type", "uuid_parsing"), ("this identifier is malformed", "cet identifiant est mal formé")
    ),
    **dict.fromkeys(("list_type", "tuple_type"), ("a list is needed", "il faut une liste")),
    "string_type": ("text is needed", "il faut du texte"),
}


class FieldError(Frozen):
    field: str
    message: str


class Fault(NamedTuple):
    error: FieldError
    sentence: str
    """The message, after what it is about."""


def fault_of(error: Mapping[str, Any], language: Language, *, plain: bool) -> Fault:
    """A person gets the field's label and plain words; a program, its path and Pydantic's English."""
    path = [shorten(storable(str(part)), MAX_PATH_CHARACTERS) for part in error["loc"]]
    if path[:1] in (["body"], ["query"], ["path"], ["header"]) and len(path) > 1:
        path = ["body"] if error["type"] == "json_invalid" else path[1:]
    field = shorten(".".join(path), MAX_PATH_CHARACTERS) or "body"
    if not plain:
        message = storable(_for_programs(error))
        return Fault(FieldError(field=field, message=message), f"{field}: {message}")
    message = storable(_for_people(error, language))
    colon = "\u00a0: " if language == "fr" else ": "
    return Fault(
        FieldError(field=field, message=message), f"{label_of(path or ['body'], language)}{colon}{message}."
    )


def _for_programs(error: Mapping[str, Any]) -> str:
    if error["type"] == "string_pattern_mismatch":
        return _NOT_A_FORMAT[0]
    english: str = error["msg"].removeprefix("Value error, ").replace(" after validation", "")
    return english.replace("Tuple should", "List should").replace("valid tuple", "valid list")


def _for_people(error: Mapping[str, Any], language: Language) -> str:
    context, french = error.get("ctx", {}), language == "fr"
    if isinstance(fault := context.get("error"), FieldFault):
        return fault.fr if french else str(fault)
    if error["type"] == "value_error":
        return f"{_REFUSED[french]} ({_for_programs(error)})"
    wording = _EMPTY if context.get("min_length") == 1 else _PLAIN.get(error["type"], _REFUSED)
    return wording[french].format_map(context).replace("' or '", "' ou '" if french else "' or '")
