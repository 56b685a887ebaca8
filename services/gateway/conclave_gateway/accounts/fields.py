"""What people type about themselves."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from conclave_shared.values import TIDY, FieldFault

MAX_EMAIL_CHARACTERS = 254
MAX_NAME_CHARACTERS = 120
MIN_PASSWORD_CHARACTERS = 12
MAX_PASSWORD_CHARACTERS = 256

# The dot keeps anyone from claiming the first administrator's `admin@localhost`.
_EMAIL = re.compile(r"[^@\s]+@[^@\s.]+(\.[^@\s.]+)+")


def is_email(text: str) -> bool:
    return len(text) <= MAX_EMAIL_CHARACTERS and text.isprintable() and bool(_EMAIL.fullmatch(text))


def _email(text: str) -> str:
    if not is_email(text):
        raise FieldFault(
            "this is not an e-mail address such as ada@example.org",
            fr="ce n’est pas une adresse e-mail comme ada@example.org",
        )
    return text


AnyEmail = Annotated[str, Field(max_length=MAX_EMAIL_CHARACTERS, json_schema_extra={"format": "email"}), TIDY]
NewEmail = Annotated[AnyEmail, AfterValidator(_email)]
AnyPassword = Annotated[str, Field(max_length=MAX_PASSWORD_CHARACTERS)]
NewPassword = Annotated[str, Field(min_length=MIN_PASSWORD_CHARACTERS, max_length=MAX_PASSWORD_CHARACTERS)]
PersonName = Annotated[str, Field(max_length=MAX_NAME_CHARACTERS), TIDY]
