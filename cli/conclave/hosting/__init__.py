"""Puts services in a process: all six when embedded, or one each."""
