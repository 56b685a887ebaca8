"""What a job says about anything unusual, in both of the product's languages."""

from dataclasses import dataclass
from typing import Literal

from conclave_shared.values import Frozen, Language, shorten, storable
from conclave_shared.values.terms import term

MAX_PARAMETER_CHARACTERS = 600

DiagnosticKind = Literal["reservation", "info"]


class Diagnostic(Frozen):
    """One reservation makes a run `partial`; infos never do. Programs rely on `code` and `params`."""

    kind: DiagnosticKind
    code: str
    message: str
    message_fr: str
    params: dict[str, str] = {}

    def text(self, language: Language) -> str:
        return self.message_fr if language == "fr" else self.message


@dataclass(frozen=True)
class Notice:
    """A diagnostic's code and wording, declared beside the code that reports it.

    Calling it fills the `{placeholders}`. A parameter that is itself a diagnostic reads as its
    message in each language, and is kept in `params` as its code. The id of a role or a service reads
    as its everyday name.
    """

    kind: DiagnosticKind
    code: str
    en: str
    fr: str

    def __call__(self, **params: object) -> Diagnostic:
        return Diagnostic(
            kind=self.kind,
            code=self.code,
            message=self.en.format_map(_wording(params, "en")),
            message_fr=self.fr.format_map(_wording(params, "fr")),
            params={
                name: value.code if isinstance(value, Diagnostic) else _worded(value, "en")
                for name, value in params.items()
            },
        )


def reservation(code: str, *, en: str, fr: str) -> Notice:
    return Notice("reservation", code, en, fr)


def info(code: str, *, en: str, fr: str) -> Notice:
    return Notice("info", code, en, fr)


def _wording(params: dict[str, object], language: Language) -> dict[str, str]:
    return {name: term(name, _worded(value, language), language) for name, value in params.items()}


def _worded(value: object, language: Language) -> str:
    if isinstance(value, Diagnostic):
        return value.text(language)
    return shorten(storable(str(value)), MAX_PARAMETER_CHARACTERS)
