"""Runs the reviewer on cases whose defects are known, and grades its reviews."""
