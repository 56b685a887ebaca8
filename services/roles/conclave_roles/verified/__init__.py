"""Modes `verified` and `analysis`: a draft, a blind review, a revision."""
