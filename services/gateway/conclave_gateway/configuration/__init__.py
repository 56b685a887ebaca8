"""Models, roles, packs and search settings as one value, to keep in a file."""
