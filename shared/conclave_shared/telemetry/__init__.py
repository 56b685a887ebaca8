"""Traces, metrics and logs. None of them holds a prompt, a reply or a secret."""
