"""The router's proposal, shown before launch."""
