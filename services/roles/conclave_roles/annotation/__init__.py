"""Supervised annotation: agents mark up a document, and a supervisor settles their overlaps."""
