"""Whatever the Markdown, judged on what a separate, stock parser renders."""

import html
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from conclave_shared.citations import check_evidence
from tests.unit.shared.citations.samples import CITABLE, HOUSING, check

RENDERER = MarkdownIt("gfm-like")
SEEDED = settings(derandomize=True, deadline=None, max_examples=300, suppress_health_check=list(HealthCheck))

LINK_FORMS = [
    *["{}", "<{}>", "[a]({})", "[a](<{}> 't')", "![a]({})", "[a][r]\n\n[r]: {}\n", "[r]\n\n[r]:\n  {}\n"],
    *[
        '<a href="{}">a</a>',
        "<img src='{}'>",
        f"[{{}}]({HOUSING})",
        f'[a]({HOUSING} "{{}}")',
        "[![a]({})](#b)",
    ],
]
CONTAINERS = [
    *[
        "{}",
        "a {} b",
        "*{}*",
        "**a {}**",
        "~~{}~~",
        "({})",
        "« {} »",
        "# {}",
        "- {}",
        "1. a\n   - {}",
        "> {}",
    ],
    *["> - a\n{}", "|a|b|\n|-|-|\n|{}|c|", "<div>\n{}\n</div>", "`a` {} `b`", "$5 {} $10", "a\r\n{}\r\n"],
]
ADDRESSES = [
    "https://faux.org/a",
    "www.faux.org",
    "faux.org/a",
    "http&#58;//faux&#46;org",
    "//faux.org/a_(b)",
]
REFERENCES = [
    "[S9]",
    "[S1, S9]",
    "(S9)",
    "【S9】",
    "\\[S9\\]",
    "[S&#57;]",
    "[*S9*]",
    "[Source 9]",
    "[D1 p. 9]",
]
FRAGMENTS = [
    *'[]()<>`*_!|:\\"-#.,S91 \n\r\t\0',
    *["\n\n", "> ", "    ", "```", "&#91;", "](", "<b>", "[r]: ", "[r]", "[S9]", "[S1]", "(S2)", "[D1 p. 3]"],
    *["https://faux.org/a", HOUSING, "J'ai vérifié les sources", "Selon le FMI ", "(publié en 2001)", "é"],
]


def nested(pieces):
    wrapped = st.builds(wrap, pieces, st.lists(st.sampled_from(CONTAINERS), max_size=3))
    return st.lists(wrapped, min_size=1, max_size=3).map("\n\n".join)


def wrap(piece, containers):
    for container in containers:
        piece = container.format(piece)
    return piece


def rendered(text):
    return html.unescape(re.sub(r"(?s)<code.*?</code>", "…", RENDERER.render(text)))


@SEEDED
@given(nested(st.builds(str.format, st.sampled_from(LINK_FORMS), st.sampled_from(ADDRESSES))))
def test_no_unknown_link_survives_any_markdown_form(text):
    assert "faux" not in rendered(check(text)[0])


@SEEDED
@given(nested(st.sampled_from(REFERENCES)))
def test_no_unknown_reference_survives_any_markdown_form(text):
    assert "9" not in rendered(check(text)[0])


@SEEDED
@given(nested(st.sampled_from([HOUSING, f"[a]({HOUSING})", "[S1][S3]", "[D1 p. 12]", "`[S9]`", "é  à"])))
def test_clean_text_comes_back_byte_for_byte(text):
    if "<div>" not in text and text.count("`") <= 2:
        assert check(text) == (text, [])


@SEEDED
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_jumbled_markdown_settles_with_nothing_unknown_in_it(text):
    corrected, _ = check(text)
    assert not re.search(r"\[S9\]|https://faux", rendered(corrected).replace(HOUSING + "https://faux", ""))
    for evidence in check_evidence(corrected, CITABLE):
        assert corrected[evidence.start : evidence.end] == evidence.sentence


@pytest.mark.parametrize("depth", [3, 15, 300])
def test_links_nested_in_links_all_go(depth):
    corrected, kinds = check("Avant.\n\n" + "[" * depth + "a" + "](faux)" * depth + "\n\nAprès [S1].")
    assert "<a" not in rendered(corrected)
    assert corrected.startswith("Avant.") and corrected.endswith("Après [S1].") and "unknown_url" in kinds
