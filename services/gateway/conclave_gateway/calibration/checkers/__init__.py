"""The bench for checkers: labelled claims, campaigns and records."""
