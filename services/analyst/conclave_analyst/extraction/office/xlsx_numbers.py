"""A cell's number as its format shows it, in a spelling that no country reads otherwise.

Excel takes separators and the order of dates from the computer, so the file does not say what its author saw.
"""

import re
from collections.abc import Callable
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import partial

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel

_TOKEN = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].|General|.', re.IGNORECASE)
_SECTIONS = re.compile(r';(?=(?:[^"]*"[^"]*")*[^"]*$)')
_PLACES = "0#?"
_EXCEL = Context(prec=15)
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


def formatter(code: str, epoch: datetime) -> Callable[[str], str]:
    """Turns what a cell stores into what it shows."""
    if is_date_format(code):
        letters = "".join(token for token in _TOKEN.findall(code.lower()) if len(token) == 1)
        if "y" in letters and "d" not in letters:  # The day that the cell stores is not shown.
            return lambda stored: _moment(stored, epoch, False)[: 7 if "m" in letters else 4]
        return partial(_moment, epoch=epoch, is_duration=is_timedelta_format(code))
    is_conditional = bool(re.search(r"\[[<>=]", code))
    sections = [_TOKEN.findall(section) for section in _SECTIONS.split("General" if is_conditional else code)]
    return partial(_number, sections=sections)


def _moment(stored: str, epoch: datetime, is_duration: bool) -> str:
    try:
        moment = from_excel(float(stored), epoch, timedelta=is_duration)
    except (OverflowError, ValueError):
        return stored
    if isinstance(moment, timedelta):
        minutes, seconds = divmod(round(moment.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    if isinstance(moment, time):
        return moment.isoformat("seconds").removesuffix(":00")
    return str(moment.isoformat(" ", "seconds")).removesuffix(":00").removesuffix(" 00:00")


def _number(stored: str, sections: list[list[str]]) -> str:
    value = _EXCEL.create_decimal(repr(float(stored)))
    rank = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = sections[rank]
    places = [at for at, token in enumerate(tokens) if token in _PLACES or token.lower() in ("general", "@")]
    if not places or (value == 0 and {tokens[at] for at in places} == {"?"}):
        return _literal(tokens).strip()
    end = places[-1] + 1
    while tokens[end : end + 1] == [","]:
        value, end = value / 1000, end + 1
    digits = _digits(abs(value) * 100 ** tokens.count("%"), tokens[places[0] : places[-1] + 1])
    text = f"{_literal(tokens[: places[0]])}{digits}{_literal(tokens[end:])}".strip()
    # A negative amount shown only by its colour or its brackets gets its sign.
    return f"-{text.strip('()')}" if value < 0 and "-" not in text else text


def _digits(value: Decimal, tokens: list[str]) -> str:
    pattern = "".join(tokens)
    if re.search("[Ee@/]", pattern):  # General, scientific and fractions show the value itself.
        return f"{value.normalize():f}"
    whole, _, decimals = pattern.partition(".")
    shown = f"{_WIDE.quantize(value, Decimal(10) ** -sum(map(decimals.count, _PLACES))):f}"
    units, _, fraction = shown.partition(".")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    units = units.zfill(sum(map(whole[whole.find("0") :].count, _PLACES)) if "0" in whole else 0)
    if "," not in whole and any(token not in _PLACES for token in tokens if token != ".") and not fraction:
        return _spread(units, tokens)
    if "," in whole:
        units = f"{int(units):,}".replace(",", "\xa0")
    return f"{units}.{fraction}" if fraction else units


def _spread(units: str, tokens: list[str]) -> str:
    """A telephone or registration number, whose format puts signs between its figures."""
    figures, shown = list(units), []
    for token in reversed(tokens):
        shown += figures[-1:] if token in _PLACES else [_shown(token)] * bool(figures)
        figures = figures[:-1] if token in _PLACES else figures
    return "".join([*figures, *reversed(shown)])


def _literal(tokens: list[str]) -> str:
    return "".join(map(_shown, tokens))


def _shown(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*?." else token.strip('"') if token[0] == '"' else token[-1]
