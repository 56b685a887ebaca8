"""A figure that the source gives for another case than the one that the statement speaks of."""

from collections.abc import Iterator, Sequence

from conclave_shared.citations.figures import Figure
from conclave_shared.citations.holdings import Holdings


def misplaced_figures(figures: Sequence[Figure], restated: str, rivals: Sequence[Figure]) -> Iterator[Figure]:
    """`restated` is the sentence of the source that the statement follows closely, and `rivals` its figures.

    A figure is misplaced when that sentence lacks it, and has in its place one that the statement leaves out.
    """
    sentence = Holdings(restated)
    statement = Holdings(figures[0].text if figures else "")
    left_out = {rival.amount.unit for rival in rivals if not statement.holds_figure(rival)}
    for figure in figures:
        if (
            figure.amount.unit.dimension
            and figure.amount.unit in left_out
            and not sentence.holds_figure(figure)
        ):
            yield figure
