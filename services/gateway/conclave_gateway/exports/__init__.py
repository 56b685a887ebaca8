"""An answer as a file: Markdown, HTML or DOCX."""
