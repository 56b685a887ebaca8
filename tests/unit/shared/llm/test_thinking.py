import pytest

from conclave_shared.llm.thinking import ThinkFilter, without_thinking


@pytest.mark.parametrize(
    "reasoning",
    [
        "Tentons deux mois.</think>",
        "Maybe two months. </think> ",
        "hmm</think>\n\n",
        'Il dit "deux.\n</think>\n',
        "</think>",
        "<think>Voyons.</think>\n",
    ],
)
@pytest.mark.parametrize("answer", ["Le délai est de deux mois.", '{"text": "Oui"}', "42"])
def test_reasoning_before_a_closing_tag_is_not_delivered(reasoning, answer):
    assert without_thinking(reasoning + answer) == answer
    assert ThinkFilter().feed(reasoning + answer) == answer


@pytest.mark.parametrize(
    "answer",
    [
        "Close it with `</think>`.",
        "La balise </think> ferme le bloc.",
        "Models write </think> when they are done.",
        "Entre <think> et </think>, il raisonne.",
        "```\n</think>\n```",
        '{"quote": "Fin.</think>Suite"}',
    ],
)
def test_an_answer_that_speaks_of_the_tag_is_kept_whole(answer):
    assert without_thinking(answer) == answer


def test_a_closing_tag_that_opens_a_stream_in_pieces_is_not_shown():
    stream = ThinkFilter()
    assert "".join(map(stream.feed, ["</th", "ink>", "\nOui", "."])) == "Oui."
