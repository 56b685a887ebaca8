from typing import Annotated

from pydantic import Field

from conclave_gateway.accounts.fields import AnyPassword, NewPassword, PersonName
from conclave_gateway.accounts.sign_ins import SignIn
from conclave_shared.runs.packs import PackId
from conclave_shared.values import TIDY, Frozen, Submitted
from conclave_shared.values.domains import Domain

MAX_PERSONAL_BLOCKED_DOMAINS = 500
MAX_STANDING_INSTRUCTIONS_CHARACTERS = 4_000


class Preferences(Submitted):
    """A field left out is left as it is."""

    name: PersonName | None = None
    default_pack: PackId | None = None
    instructions: Annotated[str, Field(max_length=MAX_STANDING_INSTRUCTIONS_CHARACTERS), TIDY] | None = None
    blocked_domains: Annotated[tuple[Domain, ...], Field(max_length=MAX_PERSONAL_BLOCKED_DOMAINS)] | None = (
        None
    )


class PasswordChange(Submitted):
    current_password: AnyPassword = ""
    """Not needed by an account that has none yet."""
    password: NewPassword


class Security(Frozen):
    has_password: bool
    sign_ins: tuple[SignIn, ...]
