"""Limits that are costly to reach: the row is held to its constant, and names the test that meets it."""

import re

from conclave.workspace import scan
from conclave_analyst import indexing
from conclave_analyst.extraction.docx_package import MAX_XML_MEGABYTES
from conclave_analyst.marking.pdf import OCR_SECONDS
from conclave_analyst.reading.segments import MAX_SEGMENTS
from conclave_analyst.sandbox import DEFAULT_LIMITS
from conclave_analyst.search.meaning import MAX_CHUNKS
from conclave_gateway.accounts import links, sign_ins
from conclave_gateway.calibration.case_store import MAX_OWN_CASES
from conclave_gateway.packs.store import MAX_PACKS
from conclave_gateway.questions.messages import MAX_RECORD_BYTES
from conclave_gateway.references.routes import LAW_TESTS
from conclave_roles.annotation.loading import MAX_DOCUMENT_CHARACTERS
from conclave_roles.legal_references.register import ROOM_CHARACTERS
from conclave_scout.clients.bounded_http import MAX_REPLY_BYTES
from conclave_scout.clients.web import MAX_REDIRECTS
from conclave_scout.law import import_files
from conclave_scout.law.look_up import MAX_SENT
from conclave_scout.law.planning import MAX_CITED_ARTICLES
from conclave_scout.settings import ScoutSettings
from conclave_scout.waves import MAX_FULL_TEXTS
from conclave_shared.documents.files import MAX_FILE_BYTES, MAX_PDF_PAGES
from conclave_shared.documents.marking import MARKING_SECONDS
from conclave_shared.environment.settings import Settings
from conclave_shared.jobs.sweeper import MAX_CRASHES
from conclave_shared.law import lookups
from tests.limits.table import ROOT, trial

DEFAULT = {name: each.default for name, each in (Settings.model_fields | ScoutSettings.model_fields).items()}
WRITING = "Document: time to index it, or to write its annotated copy"

# For each file under tests/: the row, the value in force, and how the test's name starts.
TRIED_IN = {
    "integration/shared/test_worker.py": [
        ("Run: crashes of one stage", MAX_CRASHES, "a_stage_that_keeps_killing"),
        ("Run: absence of a service", DEFAULT["abandon_seconds"], "a_run_with_no_worker"),
    ],
    "integration/accounts/test_sign_in.py": [
        ("Sign-in: age of a browser's sign-in", sign_ins.LIFETIME.days, "expired_sign_in"),
    ],
    "integration/accounts/test_links.py": [
        ("Sign-in: age of a one-time link", links.LIFETIME.total_seconds(), "link_is_void"),
    ],
    "integration/analyst/test_documents_api.py": [("Document: file", MAX_FILE_BYTES, "an_oversized_file")],
    "integration/analyst/test_embeddings.py": [
        ("Document: passages searched by meaning", MAX_CHUNKS, "a_document_too_long_to_embed"),
    ],
    "unit/analyst/test_pdf.py": [
        ("Document: pages of a PDF", MAX_PDF_PAGES, "a_refusal_names_its_cause"),
        ("Document: memory to read it", DEFAULT_LIMITS.memory_megabytes * 2**20, "a_page_that_exhausts"),
    ],
    "unit/analyst/test_docx.py": [
        ("Document: XML of a DOCX, decompressed", MAX_XML_MEGABYTES * 2**20, "a_refusal_names_its_cause"),
    ],
    "unit/analyst/test_sandbox.py": [
        ("Document: time for one page", DEFAULT_LIMITS.seconds, "a_cap_or_a_crash"),
        (WRITING, indexing.LIMITS.seconds, "a_cap_or_a_crash"),
        (WRITING, MARKING_SECONDS, "a_cap_or_a_crash"),
    ],
    "unit/analyst/test_budgets.py": [
        ("Document: segments read by a model without tools", MAX_SEGMENTS, "of_too_many_segments"),
    ],
    "unit/analyst/test_marking.py": [
        ("Annotation: OCR for one PDF export", OCR_SECONDS, "once_the_time_for_ocr_is_spent"),
    ],
    "integration/annotation/test_annotation_runs.py": [
        ("Annotation: document", MAX_DOCUMENT_CHARACTERS, "a_document_too_long"),
    ],
    "integration/shared/test_model_client.py": [
        ("Model: time for a call", DEFAULT["call_timeout_seconds"], "the_deadline_keeps"),
        ("Model: time for a local call", DEFAULT["local_call_timeout_seconds"], "the_deadline_keeps"),
    ],
    "e2e/scout/test_limits.py": [
        ("Sources: time for a run's search", DEFAULT["search_budget_seconds"], "no_second_wave_starts"),
    ],
    "integration/scout/test_web_client.py": [
        ("Sources: reply of a source", MAX_REPLY_BYTES, "an_unusable_reply"),
        ("Sources: redirects", MAX_REDIRECTS, "an_unusable_reply"),
    ],
    "e2e/scout/test_web_grounding.py": [
        ("Sources: pages read in full", MAX_FULL_TEXTS, "primary_pages_without_figures"),
    ],
    "e2e/scout/test_specialised_sources.py": [
        ("Sources: cited articles looked up", MAX_CITED_ARTICLES, "articles_past_the_limit"),
    ],
    "integration/law/test_official_services.py": [
        ("Law: references of one text put to outside services", MAX_SENT, "references_past_the_limit"),
        ("Law: official text", lookups.MAX_TEXT_CHARACTERS, "a_long_text_is_cut"),
        ("Settings: tests of a law service a minute", LAW_TESTS.per_minute, "each_service_can_be_tested"),
    ],
    "integration/law/test_local_copy.py": [
        ("Law: imported file, or one code of an archive", import_files.MAX_FILE_BYTES, "an_oversized_code"),
    ],
    "unit/roles/test_legal_references.py": [
        ("Law: official texts added to a run's sources", ROOM_CHARACTERS, "texts_past_the_room"),
    ],
    "integration/gateway/test_pack_routes.py": [("Pack: packs of an instance", MAX_PACKS, "the_number_of")],
    "integration/calibration/test_cases.py": [
        ("Calibration: your own cases", MAX_OWN_CASES, "own_cases_are_limited"),
    ],
    "integration/runs/test_questions.py": [("Kafka: answer record", MAX_RECORD_BYTES, "an_answer_too_large")],
    "unit/cli/test_workspace.py": [
        ("Command: file offered to a council from a folder", scan.MAX_FILE_BYTES, "what_cannot_be_checked"),
    ],
}


def _hold(row, value, file, test):
    @trial(row)
    def attempt(_, limit):
        assert value == limit
        assert test in (ROOT / file).read_text()


for file, rows in TRIED_IN.items():
    for row, value, test in rows:
        _hold(row, value, f"tests/{file}", f"def test_{test}")

for row, file, name, test in [
    ("formula", "math.ts", "MAX_FORMULA_CHARACTERS", "one past the limit stays text"),
    ("Markdown marks in a paragraph", "parse.ts", "MAX_MARKS_IN_A_PARAGRAPH", "degenerate text"),
    ("Markdown nesting", "nodes.tsx", "MAX_DEPTH", "degenerate text"),
]:
    value = re.search(rf"{name} = (\d+)", (ROOT / "frontend/src/markdown" / file).read_text())[1]
    _hold(f"Web app: {row}", int(value), "frontend/src/markdown/Markdown.test.tsx", test)
