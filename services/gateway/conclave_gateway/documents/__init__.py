"""Documents: uploading, reading, searching and deleting them. Only the analyst opens a file."""
