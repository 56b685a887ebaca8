"""Thumbs up and down, and the rerun that a complaint leads to."""
