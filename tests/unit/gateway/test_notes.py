"""The marks and what goes with an answer, in each format that carries them."""

import io
import re
from contextlib import closing
from datetime import UTC, date, datetime
from uuid import uuid4

import docx
import lxml.html
import pypdfium2
import pytest

from conclave.report import report
from conclave_gateway.exports.docx import docx_file
from conclave_gateway.exports.html import html_file, html_fragment
from conclave_gateway.exports.markdown import answer_markdown, markdown_file
from conclave_gateway.exports.marks import marked_answer
from conclave_gateway.exports.note import note_of
from conclave_gateway.exports.pdf import pdf_file
from conclave_gateway.runs.schemas import Run
from conclave_shared.claims.coverage import Coverage
from conclave_shared.claims.model import Claim
from conclave_shared.runs.review import Scores
from conclave_shared.values.diagnostics import info, reservation
from tests.support import word

WRONG, RIGHT, RECALLED = (
    "The limit is 45 days [S1].",
    "🙂 It runs from notice [S1].",
    "Article L. 99-1 agrees.",
)
ROW = "| Large towns | 9 days | [S1] |"
ANSWER = f"{RIGHT} {WRONG} {RECALLED}\n\n| Town | Limit | Source |\n|---|---|---|\n{ROW}"
PROOF = {"reference": "S1", "text": "The limit is fifteen days.", "start": 0, "end": 26}
AUDIT = {
    "model": "m",
    "scores": dict.fromkeys(Scores.model_fields, 8),
    "nature": "factual",
    "verdict": "approve",
}


def run_of(answer=ANSWER, **fields):
    empty = {name: () if "tuple" in str(each.annotation) else None for name, each in Run.model_fields.items()}
    ended = {"id": uuid4(), "conversation_id": uuid4(), "status": "completed", "mode": "verified"}
    asked = {"question": "How long?", "language": "en", "request": {"question": "How long?"}}
    rest = {"pack": "general", "rules": "reference", "call_count": 1, "unknown_cost_calls": 0}
    rest |= {"version": 1, "can_be_completed": False}
    required = {name: value for name, value in empty.items() if Run.model_fields[name].is_required()}
    return Run(
        **required | ended | asked | rest | {"answer": answer, "created_at": datetime.now(UTC)} | fields
    )


def span(text, within=ANSWER):
    return {"start": within.index(text), "end": within.index(text) + len(text)}


def claim(text, verdict, **fields):
    return Claim(text=text, **span(text), references=("S1",), verdict=verdict, **fields)


def cited(text, within=ANSWER, missing=(), **fields):
    found = {"references": ["S1"], "passage": "", "passages": [PROOF], "missing": missing}
    return {"sentence": text, **span(text, within), **found, **fields}


def told(make, code, message):
    return make(code, en=message, fr=message)()


def checked_run():
    claims = [
        claim(RIGHT, "supported"),
        claim(WRONG, "contradicted", proof=[PROOF]),
        claim(RECALLED, "unsourced"),
        claim(ROW, "doubtful", doubt="details_missing", missing=["9 days"]),
    ]
    index = {"score": 49, "level": "low", "base": 80, "terms": []}
    index["penalties"] = [
        {"code": "unresolved_critical", "verdict": "contradicted", "points": 25, "claim": 1}
    ]
    index["caps"] = [{"code": "c", "value": 49, "reason": "One stands.", "reason_fr": "Il en reste une."}]
    sides = [{"labels": [], "position": "It is 99 days [S1]."}]
    ruling = {"model": "m", "nature": "factual", "confidence": 1}
    ruling["disagreements"] = [{"topic": "The start", "central": True, "positions": sides}]
    ruling["missing_data"] = [{"description": "The date of notice", "could_reverse": True}]
    side = sides[0]["position"]
    law = {"text": "Article L. 99-1", **span("Article L. 99-1"), "kind": "article", "status": "not_found"}
    return run_of(
        claims=claims,
        coverage=Coverage.of(claims),
        control_index=index,
        sources=[{"id": "S1", "title": "The rule", "url": "https://example.org/rule"}],
        debate={"proposals": [], "arbitration": ruling},
        side_evidence=[{"text": side, "evidence": [cited(side, side, missing=["99 days"])]}],
        legal_references=[law | {"version_date": date(2026, 3, 1)}],
        diagnostics=[
            told(info, "reading_finished", "The analyst read 9 of 504 pages."),
            told(info, "automatic_model", "No model is assigned."),
            told(reservation, "first", "A source was down."),
            told(reservation, "second", "A source was down."),
        ],
    )


def word_document(run):
    return docx.Document(io.BytesIO(docx_file(note_of(run))))


def word_text(run):
    return "\n".join(
        "".join(each.xpath(".//w:t/text()")) for each in word_document(run).element.xpath("//w:p")
    )


def pdf_text(run):
    with closing(pypdfium2.PdfDocument(pdf_file(note_of(run)))) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    return " ".join(re.sub("[\x02\xad\ufffe]", "", text).split())


def page_of(run):
    return lxml.html.fromstring(html_file(note_of(run)))


FORMATS = {
    "chat": answer_markdown,
    "markdown": lambda run: markdown_file(note_of(run)),
    "html": lambda run: page_of(run).text_content(),
    "clipboard": lambda run: lxml.html.fromstring(html_fragment(note_of(run))).text_content(),
    "terminal": lambda run: "\n".join(text for text, _ in report(run)),
}
every_format = pytest.mark.parametrize("written", FORMATS.values(), ids=FORMATS)
on_pages = pytest.mark.parametrize("written", [word_text, pdf_text])


@every_format
def test_the_whole_check_goes_with_the_text(written):
    text = written(checked_run())
    for part in (
        f"{RIGHT} {WRONG} [⚠ contradicted by the source] {RECALLED} [○ from the model's memory]",
        "[⚠ reference not found: Article L. 99-1]",
        "[S1] [⚠ doubtful, not found in the source: 9 days]",
        "4 statements: 1 proved by a source, 1 from the model's memory, 1 doubtful, 1 contradicted",
        "Control index 49/100 (low)",
        "Penalty of 25 points: statement contradicted by a source",
        "Capped at 49: One stands.",
        "[S1] “The limit is fifteen days.”",
        "It is 99 days [S1]. [⚠ not found in the source: 99 days]",
        "The date of notice (could reverse the conclusion)",
        "Article L. 99-1: reference not found, version of 2026-03-01",
        "9 of 504 pages",
    ):
        assert part in text
    assert (text.count("A source was down."), text.count("No model is assigned")) == (1, 0)


@every_format
def test_without_a_final_check_the_reviewer_and_code_still_mark(written):
    evidence = [cited(RIGHT, support="supported"), cited(WRONG, support="contradicted", missing=["45 days"])]
    text = written(run_of(evidence=evidence))
    mark = "[⚠ contradicted by the source, according to the reviewer, not found in the source: 45 days]"
    assert f"{RIGHT} {WRONG} {mark} {RECALLED}" in text
    assert "No final check was made" in text
    assert "No source or document was consulted" in text


@pytest.mark.parametrize(
    ("verdict", "found", "marks"),
    [
        ("supported", {"missing": ["45 days"], "support": "partial"}, []),
        ("supported", {"support": "contradicted"}, ["according to the reviewer"]),
        ("contradicted", {"support": "contradicted"}, ["contradicted by the source]"]),
        ("unchecked", {"missing": ["45 days"]}, ["not checked", "45 days]"]),
    ],
)
def test_a_verdict_replaces_earlier_findings_but_hides_no_contradiction(verdict, found, marks):
    text = marked_answer(run_of(claims=[claim(WRONG, verdict)], evidence=[cited(WRONG, **found)]), "en")
    assert text.count("[⚠") + text.count("[○") == len(marks)
    assert all(mark in text for mark in marks)


@on_pages
def test_on_pages_the_marks_stay_in_the_text_and_the_check_is_an_annex(written):
    text, annex = written(checked_run()).split("Annex: how this text was checked")
    assert re.search(r"The limit is 45 days\d?\. \[⚠ contradicted by the source\]", text)
    assert all(
        part in text for part in ("1 contradicted. Reservations: 1.", "The date of notice", "99 days]")
    )
    for part in (
        "49/100",
        "25 points",
        "Capped at 49",
        "fifteen days",
        "not found, version",
        "504",
        "was down",
    ):
        assert part in annex


def test_sources_become_footnotes():
    documents = [{"id": uuid4(), "label": "D1", "name": "lease.pdf"}]
    run = run_of(
        "One [S1][D1 p. 2]. It is 10 [S1]. `[S1]` [S9]", sources=checked_run().sources, documents=documents
    )
    data = docx_file(note_of(run))
    notes = ["The rule, https://example.org/rule ; lease.pdf, p. 2.", "The rule, cited above."]
    assert "One†. It is 10\u00a0†. [S1] [S9]" in word.lines(data)
    assert [line.strip() for line in word.lines(data, "footnotes")[2:]] == notes
    assert all(note in pdf_text(run) for note in notes)


@pytest.mark.parametrize("written", [answer_markdown, word_text, pdf_text])
def test_corrections_and_the_approval_go_with_the_text(written):
    correction = {"id": "a", "text": WRONG, "replacement": "Fifteen.", **span(WRONG), "decision": "rejected"}
    approval = {
        "name": "Legal",
        "email": "l@example.org",
        "approved_at": "2026-05-04T10:00:00Z",
        "digest": "ab12",
    }
    approval["acknowledged"] = [{"id": "L1", "status": "repealed", "text": "L. 9"}]
    text = written(run_of(corrections=[correction], approval=approval, version=2))
    for part in ("“Fifteen.”", "correction: not checked", "Rejected.", "ab12", "“L. 9” — reference repealed"):
        assert part in text
    assert "Version 2, approved by Legal (l@example.org) on 2026-05-04" in text
    assert "Version 3, not approved." in written(run_of(version=3))


def test_a_typed_text_is_not_read_as_markdown():
    lines = ["2*3*4 is `24` or $5$ <br> [S1](x) &amp; \\(a\\)", "1984. A year", "> 3 _days_", "---"]
    text = "\n".join([f"     {lines[0]}", *lines[1:], "Town\tLimit", "Lyon\t9 | 10"])
    claims = [Claim(text=lines[1], **span(lines[1], text), references=(), verdict="unsourced")]
    page = page_of(run_of(text, claims=claims, own_text={"name": "", "document_id": None, "layout": "lines"}))
    shown = [each.text_content() for each in page.find(".//section").iter("p", "td")]
    assert shown == [lines[0], f"{lines[1]} [○ no source]", *lines[2:], "Lyon", "9 | 10"]


@pytest.mark.parametrize(
    "text",
    [
        '#panic("x") #read("/note.typ") @a <b> // c',
        "> " * 30 + "deep",
        "- " * 30 + "deep",
        "*" * 90 + "deep" + "*" * 90,
        "#\n\n-\n\n|a|\n|-|\n\ndeep",
        "$" + "{" * 40 + "x" + "}" * 40 + "$ deep",
    ],
)
def test_any_text_can_be_typeset(text):
    written = pdf_text(run_of(f"{text}\n\nThe end."))
    assert "The end." in written
    assert not text.startswith("#panic") or text in written


def test_a_row_keeps_its_mark_in_its_last_cell_whatever_the_mark_quotes():
    run = run_of(claims=[claim(ROW, "doubtful", missing=["a | <b>](x)"])])
    assert page_of(run).xpath("//tbody/tr/td[3]/mark/text()") == [
        "[⚠ doubtful, not found in the source: a b(x)]"
    ]


def test_a_declined_text_says_why_it_has_no_index():
    assert "declines to answer" in answer_markdown(run_of(rounds=[{"audit": AUDIT | {"declined": True}}]))
    assert "This answer has no control index." in answer_markdown(run_of())


def test_a_note_names_no_setting():
    messages = ["L. 2121-8 was not consulted. The operator can set OPENLEGI_TOKEN.", "Set CONCLAVE_LLM_URL."]
    run = run_of(
        diagnostics=[told(reservation, "r", each) for each in [*messages, "“PLAN_B.pdf” is damaged."]]
    )
    assert note_of(run).cautions[0].markdown.splitlines() == [
        "- L. 2121-8 was not consulted.",
        "- A service that this run needed is not set up.",
        "- “PLAN\\_B.pdf” is damaged.",
    ]


def test_the_terminal_keeps_the_other_notes_for_verbose():
    assert "- No model is assigned." in [text for text, _ in report(checked_run(), verbose=True)]


def test_a_line_break_in_a_cell_is_a_line_break():
    run = run_of("| A |\n|---|\n| one<br>two<BR />three |")
    assert len(page_of(run).xpath("//td/br")) == 2
    assert word_document(run).tables[0].cell(1, 0).text == "one\ntwo\nthree"
    assert "one two three" in pdf_text(run)
    assert "one<br>two" in markdown_file(note_of(run))


@pytest.mark.parametrize(
    "formula",
    [
        r"\(\frac{410}{95 \times 0{,}62} \approx 7\)",
        r"$x^2$",
        r"$$\bar{x} = \sqrt{\sum_{i=1}^n a_i}$$",
        r"\[\begin{aligned} a &= 1 \\ b &< 2 \end{aligned}\]",
        r"\(\text{R\&D <script>} \href{javascript:x}{y}\)",
    ],
)
def test_a_formula_is_typeset(formula):
    run = run_of(f"So {formula} holds.")
    page, document = page_of(run), word_document(run)
    assert (len(page.xpath("//math")), page.xpath("//script | //@href")) == (1, [])
    assert len(document.element.xpath("//w:p/m:oMath")) == 1
    assert "\\" not in page.find(".//section").text_content() + word_text(run) + pdf_text(run)


@pytest.mark.parametrize(
    "text", ["$5 and $10", "25 $, puis 30 $", r"\(\unknown{x}\)", r"\(x^\)", r"\(\def\a{\a\a}\a\)"]
)
def test_money_and_what_cannot_be_typeset_stay_as_typed(text):
    assert text in page_of(run_of(text)).text_content()
    assert text in word_text(run_of(text))
    assert text in pdf_text(run_of(text))
