"""Classifies a question and decides the stages of its run."""
