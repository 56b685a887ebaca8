"""Lets another account read one version of a text."""
