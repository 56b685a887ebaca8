"""Small files that version 0.1.0 misread, each against what a person sees in it."""

import json
import re

import pytest

from conclave_analyst.sandbox import FileRefused
from conclave_analyst.search.index import WordIndex
from conclave_analyst.search.ranking import rank
from tests.support.files import REPORTS, pages_of

CASES = [case for case in json.loads((REPORTS / "files.json").read_text()) if "route" not in case]
REFUSED = {"pdf-xfa-a": "dynamic XFA form"}


def flat(text):
    return " ".join(text.replace("’", "'").split())


@pytest.mark.parametrize("case", [c for c in CASES if c["id"] not in REFUSED], ids=lambda case: case["id"])
def test_a_file_is_read_as_a_person_sees_it(case):
    expected, pages = case["expected"], pages_of(case["file"], (REPORTS / case["file"]).read_bytes())
    texts = {number: page.text for number, page in enumerate(pages, 1)}
    index = WordIndex.build(list(texts.values()))
    texts[None] = "\n".join(texts.values())

    assert "unread" not in {page.origin for page in pages}
    for phrase in expected["phrases"]:
        assert flat(phrase["text"]) in flat(texts[phrase["page"]])
    for phrase in expected["absent"]:
        assert flat(phrase) not in flat(texts[None])
    for phrase in expected.get("raw_absent", ()):
        assert phrase not in texts[None]
    for pattern in expected.get("patterns", ()):
        assert re.search(pattern["regex"], texts[pattern["page"]])
    for number, phrases in expected.get("not_on_page", {}).items():
        assert not [phrase for phrase in phrases if phrase in texts[int(number)]]
    for query, page in expected["search"].items():
        assert [match.page for match in rank([index], query, 1, None)] == [page]


@pytest.mark.parametrize(("name", "cause"), REFUSED.items())
def test_a_file_that_cannot_be_shown_is_refused_with_its_cause(name, cause):
    with pytest.raises(FileRefused, match=cause):
        pages_of(f"{name}.pdf", (REPORTS / f"{name}.pdf").read_bytes())
