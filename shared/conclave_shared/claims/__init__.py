"""The final check: what the checker said of each statement, and what code makes of it."""
