from datetime import datetime
from typing import Literal
from uuid import UUID

from conclave_gateway.accounts.fields import NewEmail, PersonName
from conclave_gateway.accounts.links import IssuedLink
from conclave_gateway.accounts.store import AccountStatus
from conclave_gateway.paging import Listing
from conclave_shared.values import Frozen, Submitted


class AccountListing(Listing):
    status: AccountStatus | None = None


class Rights(Frozen):
    status: AccountStatus
    is_admin: bool
    events_enabled: bool
    """Whether questions published on Kafka may use the account."""


class ManagedAccount(Rights):
    id: UUID
    email: str
    email_verified: bool
    """False when only the person who signed up vouches for the address."""
    name: str
    created_at: datetime


class RightsChange(Submitted):
    """A field left out is left as it is."""

    status: Literal["approved", "suspended"] | None = None
    is_admin: bool | None = None
    events_enabled: bool | None = None


class Invitation(Submitted):
    email: NewEmail
    name: PersonName = ""


class Invited(Frozen):
    account_id: UUID
    link: IssuedLink
