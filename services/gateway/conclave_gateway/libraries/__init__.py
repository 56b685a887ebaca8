"""Libraries: named sets of documents, shared, filled, searched and named by runs."""
