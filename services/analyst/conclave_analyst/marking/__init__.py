"""Writes a run's annotations into a copy of the uploaded file."""
