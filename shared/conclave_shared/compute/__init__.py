"""Scarce resources, shared fairly between accounts."""
