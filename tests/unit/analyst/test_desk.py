import pytest

from conclave_analyst.reading.desk import CLEARED, Desk, within
from conclave_analyst.reading.tools import Finish, Note, Read, action_of
from conclave_shared.llm.messages import Message, ToolCall
from tests.unit.analyst.corpora import corpus_of, filler

CORPUS = corpus_of(("a.pdf", [*filler(20), None]), ("b.pdf", ["Annexe."]))


def read(desk, pages, document="D1", room=100_000):
    return desk.read(Read(document=document, pages=pages), room)


def test_a_read_opens_six_pages_at_most():
    desk = Desk(CORPUS, page_budget=60)
    assert read(desk, list(range(1, 10))).count("<material ") == 6
    assert desk.pages_left == 54


def test_the_page_budget_is_spent_only_on_new_pages_with_text():
    desk = Desk(CORPUS, page_budget=2)
    result = read(desk, [1, 21, 22, 0, 2, 3])
    assert desk.opened == {("D1", 1), ("D1", 2)}
    for explanation in ("21 of D1 has no readable text", "no page 22", "no page 0", "3 was not opened"):
        assert explanation in result
    assert "Chapitre 1 " in read(desk, [1])


def test_only_this_runs_documents_can_be_opened():
    desk = Desk(CORPUS, page_budget=6)
    assert read(desk, [1], "D3") == "Name one document by its label: D1, D2."
    assert "Annexe." in read(desk, [1], "B.pdf")


def test_a_read_keeps_to_the_room_left_in_the_window():
    result = read(Desk(CORPUS, page_budget=6), [1], room=100)
    assert len(result) < 500
    assert "No room for the rest" in result


def test_the_notebook_adds_facts_and_replaces_gaps():
    desk = Desk(CORPUS, page_budget=6)
    read(desk, [2, 3])
    desk.note(Note(established=["loyer"], missing=["préavis", "caution"]))
    desk.note(Note(established=["préavis"], missing=["caution"]))
    desk.finish(Finish())
    assert desk.notebook(2).splitlines()[1:-1] == [
        "Turns left: 10. Pages left: 4.",
        "Pages read: D1 p. 2-3.",
        "Established: loyer",
        "Established: préavis",
        "Missing: caution",
    ]


@pytest.mark.parametrize(
    ("name", "arguments", "action"),
    [
        ("read", '{"document": 1, "pages": "3-5, 9"}', Read(document="1", pages=[3, 4, 5, 9])),
        ("read", '{"document": null, "pages": 3}', Read(document="", pages=[3])),
        ("finish", "", Finish()),
        ("read", "{}", "Invalid call. pages: Field required."),
        ("erase", "{}", "There is no such tool. Use one of: search, read, note, finish."),
    ],
)
def test_a_call_is_read_leniently_or_explained(name, arguments, action):
    assert action_of(ToolCall(id="1", name=name, arguments=arguments)) == action


def test_the_oldest_results_are_cleared_when_the_window_fills():
    turn = [Message(role="assistant"), Message(role="tool", content="mot " * 900)]
    kept = within([Message(role="user", content="question"), *turn * 3], 2_500)
    assert [message.content == CLEARED for message in kept if message.role == "tool"] == [True, False, False]
