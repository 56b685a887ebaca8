"""Durable work: a job moves through stages, and each stage keeps a journal of its calls."""
