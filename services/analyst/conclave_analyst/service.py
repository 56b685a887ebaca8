"""Wires the analyst stage."""

from conclave_analyst.embedding import EMBEDDING_JOB, embed_document
from conclave_analyst.ingestion import ingest
from conclave_analyst.marking.handler import mark_document
from conclave_analyst.reading.analysis import analyse
from conclave_analyst.reading.findings import AnalystNote
from conclave_analyst.searching import search_document
from conclave_shared.documents.files import DOCUMENT_JOB, SEARCH_JOB
from conclave_shared.documents.marking import MARKING_JOB
from conclave_shared.runs.routing import RUN
from conclave_shared.stages.service import Service

SERVICE = Service(
    stage="analyst",
    handlers={
        RUN: analyse,
        DOCUMENT_JOB: ingest,
        EMBEDDING_JOB: embed_document,
        SEARCH_JOB: search_document,
        MARKING_JOB: mark_document,
    },
    # Each background slot is a child process that opens a file. The others mostly wait on a provider.
    slots={"runs": 64, "requests": 16, "background": 3},
    output_shapes={"analyst": AnalystNote},
)
