"""Runs: admitting, reading, following, stopping and resuming them."""
