"""Wires the analyst stage."""

from conclave_analyst.embedding import EMBEDDING_JOB, embed_document
from conclave_analyst.ingestion import ingest
from conclave_analyst.libraries.batches import ingest_batch
from conclave_analyst.libraries.searching import search_library
from conclave_analyst.libraries.vectors import embed_library
from conclave_analyst.marking.handler import fill_template, mark_document, write_redline
from conclave_analyst.reading.analysis import analyse
from conclave_analyst.reading.findings import AnalystNote
from conclave_analyst.scanning import recognise_batch
from conclave_analyst.searching import search_document
from conclave_analyst.viewing import view_page
from conclave_shared.documents.files import DOCUMENT_JOB, OCR_JOB, SEARCH_JOB
from conclave_shared.documents.libraries import LIBRARY_BATCH_JOB, LIBRARY_EMBEDDING_JOB, LIBRARY_SEARCH_JOB
from conclave_shared.documents.marking import MARKING_JOB
from conclave_shared.documents.redline import REDLINE_JOB
from conclave_shared.documents.templates import TEMPLATE_JOB
from conclave_shared.documents.viewing import VIEW_JOB
from conclave_shared.runs.routing import RUN
from conclave_shared.stages.service import Service

SERVICE = Service(
    stage="analyst",
    handlers={
        RUN: analyse,
        DOCUMENT_JOB: ingest,
        OCR_JOB: recognise_batch,
        VIEW_JOB: view_page,
        EMBEDDING_JOB: embed_document,
        SEARCH_JOB: search_document,
        MARKING_JOB: mark_document,
        REDLINE_JOB: write_redline,
        TEMPLATE_JOB: fill_template,
        LIBRARY_BATCH_JOB: ingest_batch,
        LIBRARY_EMBEDDING_JOB: embed_library,
        LIBRARY_SEARCH_JOB: search_library,
    },
    # Each slot of the last three lanes is a child process that opens files.
    slots={"runs": 64, "requests": 16, "background": 3, "libraries": 2, "scans": 2},
    output_shapes={"analyst": AnalystNote},
)
