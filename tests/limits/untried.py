"""Rows that would take minutes or gigabytes to reach, or that need a browser or a source's server.

Nothing here checks their number. The tests of their own area meet each guard, lowered if need be.
"""

UNTRIED = {
    "Annotation: OCR for one PDF export",
    "Annotation: document",
    "Check: cited pages that are opened",
    "Document: memory to read it",
    "Document: passages searched by meaning",
    "Document: time for one page",
    "Document: time to convert a DOC or RTF",
    "Document: time to draw a page",
    "Document: time to index it, or to write its annotated copy",
    "Kafka: answer record",
    "Law: imported file, or one code of an archive",
    "Law: official text",
    "Law: official texts added to a run's sources",
    "Law: references of one text put to outside services",
    "MCP: `wait_seconds`",
    "Model: time for a call",
    "Model: time for a local call",
    "OpenAI endpoint: a client's request for a title or tags",
    "Run: absence of a service",
    "Run: crashes of one stage",
    "Sources: cited articles looked up",
    "Sources: pages read in full for their figures",
    "Sources: time for a run's search",
    "Web app: Markdown marks in a paragraph",
    "Web app: Markdown nesting",
    "Web app: formula",
}
