from typing import Annotated

from pydantic import Field

from conclave_gateway.accounts.fields import AnyEmail, AnyPassword, NewEmail, NewPassword, PersonName
from conclave_gateway.accounts.links import Purpose
from conclave_shared.values import TIDY, Frozen, Submitted

MAX_TOKEN_CHARACTERS = 200


class SignUp(Submitted):
    email: NewEmail
    password: NewPassword
    name: PersonName = ""


class Credentials(Submitted):
    email: AnyEmail
    password: AnyPassword


class LinkToken(Submitted):
    token: Annotated[str, Field(max_length=MAX_TOKEN_CHARACTERS), TIDY]


class LinkPreview(Frozen):
    purpose: Purpose
    email: str


class Redemption(LinkToken):
    """A `reset` link needs a password, and a `first_admin` link an address too. Others ignore the address."""

    password: NewPassword | None = None
    email: NewEmail | None = None
    name: PersonName = ""
