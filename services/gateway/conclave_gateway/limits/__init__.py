"""Budgets, storage quotas and retention: what administrators set, and what each account has used."""
