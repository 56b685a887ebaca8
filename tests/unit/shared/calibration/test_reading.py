import pytest
import yaml

from conclave_shared.calibration.reading import MAX_FILE_BYTES, CaseError, read_case

DEFECT = {"summary": "Périmé.", "passages": ["sept jours"], "keywords": [["quatorze", 14]]}
CASE = {
    "pattern": "P1",
    "domain": "law",
    "language": "fr",
    "question": "Quel est le délai de rétractation ?",
    "answer": "Il est de sept jours.",
    "verdict": "revise",
    "defects": [DEFECT],
}
SOURCE = {"title": "Fiche", "url": "https://a.example", "publisher": "A", "text": "Quatorze jours."}


def written(**changes):
    fields = {name: value for name, value in (CASE | changes).items() if value is not None}
    return yaml.safe_dump(fields, allow_unicode=True)


def refusal(content):
    with pytest.raises(CaseError) as refused:
        read_case("delai.yaml", content)
    return refused.value.cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_case_saved_on_windows_is_the_same_case(encoding):
    case = read_case("delai.yaml", written().replace("\n", "\r\n").encode(encoding))
    assert case.defects[0].keywords == (("quatorze", "14"),)
    assert case == read_case("other.yaml", written().encode())


def test_choices_are_read_in_any_case_and_an_empty_field_as_absent():
    typed = written(pattern="p7", domain="Law", verdict="APPROVE", defects=None, sources=[SOURCE])
    case = read_case("delai.yaml", (typed.replace("  url:", "  published:\n  url:") + "defects:\n").encode())
    assert (case.pattern, case.domain, case.verdict) == ("P7", "law", "approve")
    assert (case.defects, case.sources[0].published) == ((), None)


@pytest.mark.parametrize(
    ("changes", "field", "fault"),
    [
        ({"answer": None}, "answer", "case_field_missing"),
        ({"answer": "  "}, "answer", "case_field_missing"),
        ({"question": "?" * 4001}, "question", "case_field_too_long"),
        ({"pattern": "P13"}, "pattern", "case_field_not_a_choice"),
        ({"defect": []}, "defect", "case_field_unknown"),
        ({"verdict": "reject"}, "verdict", "case_wrong_verdict"),
        ({"pattern": "P7", "verdict": "approve"}, "defects", "case_control_with_defect"),
        ({"defects": []}, "defects", "case_without_defect"),
        ({"pattern": "P12"}, "sources", "case_without_source"),
        ({"pattern": "P12", "sources": [SOURCE]}, "defects", "case_not_two_defects"),
        ({"sources": [SOURCE | {"published": "01/02/2024"}]}, "sources.1.published", "case_field_not_a_date"),
        ({"sources": [SOURCE | {"date": "2024-02-01"}]}, "sources.1.date", "case_field_unknown"),
        ({"defects": [{"summary": "?"}]}, "defects.1.passages", "case_defect_unfindable"),
        ({"defects": [DEFECT | {"passages": ["huit jours"]}]}, "defects.1.passages.1", "case_passage_absent"),
        ({"defects": [DEFECT | {"keywords": ["14"]}]}, "defects.1.keywords.1", "case_field_not_a_list"),
        ({"defects": [DEFECT | {"keywords": [["%"]]}]}, "defects.1.keywords", "case_keyword_wordless"),
        ({"defects": [DEFECT | {"keywords": [["délai"]]}]}, "defects.1.keywords", "case_keywords_in_text"),
    ],
)
def test_a_malformed_case_is_refused_with_its_file_and_field(changes, field, fault):
    cause = refusal(written(**changes).encode())
    assert cause.params == {"file": "delai.yaml", "field": field, "fault": fault}
    assert cause.message_fr.startswith(f"delai.yaml, champ {field} : ")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "expected one case"),
        (b"- a\n- b", "expected one case"),
        (b"pattern: P1\nquestion: Why: this?", "line 2"),
        (b"answer: a\nanswer: b", "answer is given twice"),
        (b"a: &a [1]\nb: [*a, *a]", "alias"),
        (b"[" * 5000, "deep nesting"),
        (bytes(range(256)), "UTF-8"),
        (b"#" * (MAX_FILE_BYTES + 1), "300 kB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_its_name_and_the_cause(content, said):
    message = refusal(content).message
    assert message.startswith("delai.yaml: ")
    assert said in message
