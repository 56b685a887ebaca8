"""Finds sources and admits those that pass the relevance gate."""
