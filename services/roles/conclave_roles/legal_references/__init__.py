"""The legal references of a text: looked up, turned into sources, and listed with their status."""
