"""What administrators do with other people's accounts, and what their other features share."""
