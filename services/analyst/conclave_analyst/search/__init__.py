"""Finds pages by exact phrase, by stems and by meaning."""
