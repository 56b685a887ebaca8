"""Criteria suggested from the wording of a question."""
