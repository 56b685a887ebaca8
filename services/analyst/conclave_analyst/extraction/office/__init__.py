"""Microsoft Office files: DOCX, XLSX and PPTX, and DOC and RTF through LibreOffice."""
