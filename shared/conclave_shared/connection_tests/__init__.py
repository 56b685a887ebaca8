"""The short jobs by which the settings page tries a model or a search service."""
