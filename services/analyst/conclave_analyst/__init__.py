"""Extracts, indexes and reads documents."""
