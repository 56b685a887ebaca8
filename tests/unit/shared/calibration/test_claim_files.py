import json

import pytest

from conclave_shared.calibration.claim_files import read_claims
from conclave_shared.calibration.reading import CaseError

YAML = """\
sources:
  - title: Bail d’été
    text: Le préavis est de trois mois.
    claims:
      - {claim: Le préavis dure 3 mois., label: Supported}
      - {claim: Il dure trois ans., label: contradicted, kind: unité}
"""
SOURCE = {"source_title": "Bail d’été", "source_text": "Le préavis est de trois mois."}
ROWS = [
    SOURCE | {"id": 1, "claim": "Le préavis dure 3 mois.", "label": "supported", "kind": None},
    SOURCE | {"id": 2, "claim": "Il dure trois ans.", "label": "contradicted", "kind": "unité"},
]
LINES = "\n\n".join(json.dumps(row, ensure_ascii=False) for row in ROWS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("name", "text"), [("a.yml", YAML), ("A.JSONL", LINES)])
def test_both_formats_give_the_same_claims_however_they_were_saved(name, text, encoding):
    (source,) = read_claims(name, text.replace("\n", "\r\n").encode(encoding))
    assert (source.title, source.text) == tuple(SOURCE.values())
    assert [(each.label, each.kind) for each in source.claims] == [
        ("supported", ""),
        ("contradicted", "unité"),
    ]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", "", "no claim was found"),
        ("a.jsonl", "\n", "no claim was found"),
        ("a.csv", "claim;label\nIl pleut.;absent", "no claim was found"),
        ("a.yaml", "sources: [", "invalid YAML at line 1"),
        ("a.yaml", YAML.replace("contradicted", "false"), "field sources.1.claims.2.label: choose among"),
        ("a.yaml", YAML.replace("text:", "texte:"), "field sources.1.text: it is required"),
        ("a.jsonl", LINES[:-1], "line 3 is not a JSON object"),
        ("a.jsonl", json.dumps(ROWS), "line 1 is not a JSON object"),
        ("a.jsonl", LINES.replace("source_text", "text"), "line 1, field source_text: it is required"),
        ("a.jsonl", LINES.replace("Il dure trois ans.", " "), "line 3, field claim: it is required"),
    ],
)
def test_a_malformed_file_is_refused_with_its_place(name, text, cause):
    with pytest.raises(CaseError, match=f"^{name}.*{cause}"):
        read_claims(name, text.encode())
