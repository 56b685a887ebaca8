"""Proportions with their uncertainty."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean

from conclave_shared.values import Frozen

_Z = NormalDist().inv_cdf(0.975)


class Rate(Frozen):
    """A share from 0 to 1, with its 95% Wilson interval over `count` independent items."""

    value: float
    low: float
    high: float
    count: int


def rate(items: Sequence[Sequence[bool]]) -> Rate | None:
    """Each item holds repeated observations of one thing, and counts once.

    A model that sees a case three times mostly repeats itself: counting three
    observations would narrow the interval without any new evidence.
    """
    shares = [fmean(item) for item in items if item]
    if not shares:
        return None
    count, value = len(shares), fmean(shares)
    centre = value + _Z**2 / (2 * count)
    margin = _Z * sqrt(value * (1 - value) / count + _Z**2 / (4 * count**2))
    scale = 1 + _Z**2 / count
    low, high = (round((centre + side * margin) / scale, 4) for side in (-1, 1))
    return Rate(value=round(value, 4), low=abs(low), high=high, count=count)
