"""Saved pipelines, and what a user does with a run's annotations: rate them and export them."""
