import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conclave_consolidator.barrier import Rendered, render


@pytest.mark.parametrize(
    "text",
    [
        "Plain prose.\r\n\r\nWith two paragraphs.",
        "42",
        "true",
        '"A quotation, alone."',
        "[S1] says so, and so does [the report](https://example.org).",
        r'The set \{"a": 1\} and \(\frac{a}{b}\).',
        'Send `{"id": 1}` to the server.',
        'Use this:\n\n```json\n{"answer": "yes"}\n```\n\nThen restart.',
        '1. Create the file:\n   ```\n   {"strict": true}\n   ```',
        'Add `<material>`:\n\n```xml\n<material name="steel">\n</material>\n```\nfor <materials>.',
        '```json\n{"compilerOptions": {"strict": true}}\n```',
    ],
)
def test_prose_and_code_pass_untouched(text):
    assert render(text, "How?") == Rendered(text)


@pytest.mark.parametrize(
    "text",
    [
        '{"scores": {"accuracy": 9}, "verdict": "approve"}',
        '{\n  "scores": {\n    "accuracy": 0,\n\n    "log',
        '```json\n{"verdict": "approve"}\n```',
        '[{"claim": "x"}, {"claim": "y"}]',
        "{'verdict': 'approve'}",
        "[1, 2]",
        "{}",
        "null",
        '{{"a": 1}"verdict": "approve"}',
        '{"a":' * 5_000,
    ],
    ids=lambda text: text[:30],
)
def test_raw_data_leaves_nothing_to_show(text):
    assert render(text, "Why?").text == ""


@pytest.mark.parametrize(
    "text",
    [
        '{"answer": "It is blue.", "journal": []}',
        '```json\n{"answer": "It is blue."}\n```',
        '{"answer": "{\\"text\\": \\"It is blue.\\"}"}',
        '{"answer": "It is\\u0000 blue.\\ud800"}',
        'It is blue.\n\n{"confidence": 0.9}',
        '{"scores": {"accuracy": \n\nIt is blue.',
    ],
)
def test_text_is_rescued_from_the_data_around_it(text):
    assert render(text, "Why?") == Rendered("It is blue.", stripped=True)


@pytest.mark.parametrize(
    "text",
    [
        '<material name="answer to revise">\nIt is blue.\n</material>',
        '<material name="question">\nWhy?\n</material>\n\nIt is blue.',
        "It is <material name='source S1'>blue</MATERIAL>.",
        '‹material name="text">\r\nIt is blue.\r\n‹/material>',
        "It is blue.\n</material",
        '<material name="x">{"answer": "It is blue."}</material>',
        '{"answer": "<material name=\\"x\\">It is blue.</material>"}',
    ],
)
def test_tags_copied_from_the_prompt_are_removed(text):
    rendered = render(text, "Why?")
    assert (rendered.text, rendered.echoed) == ("It is blue.", True)


def test_tags_that_the_question_is_about_stay():
    assert render("Close it with </material>.", "What is <material> in URDF?").text.endswith("</material>.")


def test_json_that_was_asked_for_is_put_in_a_code_block():
    assert render('{"answer": 4}', "Reply in JSON") == Rendered('```json\n{"answer": 4}\n```')


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from([*'{}[]":, \n`', '"answer"', '{"a": 1}', "word", "```\n", "\r"])).map("".join)
)
def test_any_text_is_rendered_without_error_and_settles_without_growing(text):
    shown = render(text, "Why?").text
    assert len(shown) <= len(text) and render(shown, "Why?") == Rendered(shown)
