"""The arithmetic of a limit that several replicas share, and that a provider's refusals set."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

Account = TypeVar("Account")

LIFTED_AFTER_SECONDS = 20


def grown(accepted: int, quiet_seconds: float) -> float:
    """The limit, some time after a refusal with `accepted` calls in flight: flat at first, then steep."""
    if quiet_seconds >= LIFTED_AFTER_SECONDS:
        return math.inf
    return accepted + math.floor(max(1, accepted / 20) * (quiet_seconds / 2) ** 3)


def share(limit: float, own: Mapping[Account, int], others: Sequence[Mapping[Account, int]]) -> float:
    """A replica's part of `limit`, from the calls that each account wants to make on each replica.

    Accounts get equal parts, and what one does not need goes to the others.
    """
    wanted: Counter[Account] = Counter()
    for replica in (own, *others):
        wanted.update(replica)
    if wanted.total() <= limit:
        return limit - wanted.total() + sum(own.values())
    left, mine = limit, 0.0
    for served, (account, count) in enumerate(reversed(wanted.most_common())):
        part = min(count, left / (len(wanted) - served))
        left -= part
        mine += part * own.get(account, 0) / max(count, 1)
    return math.ceil(round(mine, 6))
