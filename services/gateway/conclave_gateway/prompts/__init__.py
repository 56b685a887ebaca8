"""Prompt versions: the reference, administrators' overrides, and their history."""
