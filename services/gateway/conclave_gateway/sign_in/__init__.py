"""Signing up, in and out with a password or a one-time link."""
