"""Approving one version of a text, with each open mark acknowledged."""
