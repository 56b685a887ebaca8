"""Does a checker's arithmetic again. Nothing that a model wrote is ever executed."""

import ast
import calendar
import operator
import re
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from decimal import Decimal

from conclave_shared.citations.figures import Figure, find_figures, plain
from conclave_shared.citations.holdings import Holdings, written_dates
from conclave_shared.citations.prose import Edit, apply, cover
from conclave_shared.values import Language

MAX_CALCULATION_CHARACTERS = 1000

_SECONDS_A_DAY = 86_400
_FACTORS = {7, 12, 24, 52, 60, 100, 360, 365, 1000, 1_000_000}
"""What a calculation may multiply or divide by without a source: the calendar, and changes of scale."""
_PERIOD_FACTORS = {"trimestr|quarter": "3, 4", "semestr|half-year": "2, 6"}
"""The months in a period, and its number in a year."""
_OPERATIONS: dict[type[ast.operator], Callable[[Decimal, Decimal], Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_SIGNS = str.maketrans("×·÷−–≈", "**/--=")
_TIMES = re.compile(r"(?<![^\W\d])[xX](?![^\W\d])")
_NOT_ARITHMETIC = re.compile(r"[^-+*/()\d_]")
_STEP_ENDS = re.compile(r"[;\n]|[,.] (?=[^=]*=)")


def factors_named(wording: str) -> Holdings:
    """Too small to be free like the others, or doubling any figure would prove the double."""
    named = (
        factors for words, factors in _PERIOD_FACTORS.items() if re.search(words, wording, re.IGNORECASE)
    )
    return Holdings(", ".join(named))


def results_of(calculation: str, known: Sequence[Holdings], language: Language | None) -> Holdings:
    """The results that are right, and that follow from figures in `known` or from earlier results."""
    text = _TIMES.sub("*", plain(calculation[:MAX_CALCULATION_CHARACTERS]).translate(_SIGNS))
    results: list[str] = []
    for step in _STEP_ENDS.split(text):
        *sides, result = (side.rpartition(" : ")[2].strip() for side in step.split("="))
        holdings = [*known, Holdings(" ; ".join(results), language=language)]
        for side in sides:
            try:
                if _gives_date(side, result, holdings, language):
                    results.append(result)
                else:
                    results += _given_figures(side, result, holdings, language)
            except (ArithmeticError, SyntaxError, ValueError, RecursionError):
                continue
    return Holdings(" ; ".join(results), language=language)


def _given_figures(side: str, result: str, known: list[Holdings], language: Language | None) -> list[str]:
    operands, stated = find_figures(side, None), find_figures(result, None)
    if len(operands) < 2 or len(stated) != 1:
        return []
    named = apply(side, (Edit(each.start, each.end, f"_{rank}") for rank, each in enumerate(operands)))[0]
    tree = ast.parse(_NOT_ARITHMETIC.sub("", named), mode="eval").body
    arithmetic = _Arithmetic(operands, known)
    value, written = arithmetic.value(tree, scaling=False), stated[0]
    # Giving back an operand would only let a figure change its unit.
    if not arithmetic.grounded or any(value in each.amount.values for each in operands):
        return []
    decimals = len(re.sub(r"^[^.,]*[.,]?", "", written.digits))
    candidates = [abs(value), *[abs(value) * 100] * (written.amount.unit.dimension == "%")]
    for claimed in written.amount.values:
        places = decimals if claimed % 1 or written.amount.scale else 0
        if any(
            abs(each - claimed) <= Decimal("0.5").scaleb(written.amount.scale - places) for each in candidates
        ):
            mark = "," if language == "fr" else "."
            number = f"{'−' * (value < 0)}{claimed:f}".replace(".", mark)
            if written.amount.unit.dimension:
                return [f"{'−' * (value < 0)}{result[written.start : written.end]}"]
            return [number, *[f"{claimed * 100:f} %".replace(".", mark)] * (claimed < 1)]
    return []


class _Arithmetic:
    """Raises ValueError for an operand that comes from nowhere, and for anything but the four operations."""

    def __init__(self, operands: list[Figure], known: list[Holdings]) -> None:
        self._operands = {f"_{rank}": operand for rank, operand in enumerate(operands)}
        self._known = known
        self.grounded = False

    def value(self, node: ast.expr, *, scaling: bool) -> Decimal:
        if isinstance(node, ast.Name) and node.id in self._operands:
            return self._operand(self._operands[node.id], scaling)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return -self.value(node.operand, scaling=scaling)
        if not isinstance(node, ast.BinOp) or type(node.op) not in _OPERATIONS:
            raise ValueError("not one of the four operations")
        # The 1 of `200 × (1 + 15 %)` only scales too.
        inner = isinstance(node.op, ast.Mult | ast.Div) or (scaling and self._is_one(node.left))
        left, right = (self.value(side, scaling=inner) for side in (node.left, node.right))
        return _OPERATIONS[type(node.op)](left, right)

    def _is_one(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and self._operands.get(node.id, self._operands["_0"]).digits == "1"

    def _operand(self, figure: Figure, scaling: bool) -> Decimal:
        share = 100 if figure.amount.unit.dimension == "%" else 1
        for value in sorted(figure.amount.values):
            # `0,15` and `1,15` stand for a rate of 15 %.
            rate = abs(value - int(value > 1)) * 100 if value < 2 and value % 1 else value
            rates = {value, rate, 100 - rate} if rate != value else {value}
            if any(each.quantities.has_number(number) for each in self._known for number in rates):
                self.grounded = True
                return value / share
            if scaling and (value == 1 or value in _FACTORS):
                return value / share
        raise ValueError("an operand that comes from nowhere")


def _gives_date(side: str, result: str, known: list[Holdings], language: Language | None) -> bool:
    """`3 mars 2024 + 2 mois = 3 mai 2024`. One day may be added freely, as for clear days."""
    starts, ends = (list(written_dates(text, (), language)) for text in (side, result))
    if len(starts) != 1 or len(ends) != 1 or not any(each.holds_date(starts[0]) for each in known):
        return False
    day = date(*starts[0].readings[0])
    rest = cover(side, [starts[0].match.span()], " ")
    for period in find_figures(rest, language):
        unit, count = period.amount.unit, max(period.amount.values)
        if count * unit.size != _SECONDS_A_DAY and not any(
            each.quantities.has_number(count) for each in known
        ):
            return False
        size = int(count * unit.size) * (-1 if rest[: period.start].rstrip().endswith("-") else 1)
        if unit.dimension == "months":
            year, month = divmod(day.year * 12 + day.month - 1 + size, 12)
            day = date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
        elif unit.dimension == "seconds":
            day += timedelta(seconds=size)
    return (day.year, day.month, day.day) in ends[0].readings
