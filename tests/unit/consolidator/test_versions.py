from pathlib import Path

from conclave_consolidator.versions import CHECKS, CURRENT
from conclave_shared.citations import Citable
from tests.unit.consolidator.version_1_corpus import case, fingerprint

RECORDED = Path(__file__).with_name("version_1_results.txt").read_text().split()
"""What the code of release 0.1.0 gave for each seed. Never record them again."""


def result(checks, seed):
    text, fields = case(seed)
    citable = Citable.model_validate(fields)
    checked = checks.citations(text, citable)
    return fingerprint(checked, checks.evidence(checked.text, citable))


def test_version_1_gives_what_the_release_gave():
    assert [result(CHECKS[1], seed) for seed in range(300)] == RECORDED


def test_the_corpus_tells_the_versions_apart():
    assert [result(CURRENT, seed) for seed in range(10)] != RECORDED[:10]
