"""Checks an answer by code and computes its control index."""
