"""The user's own text: admitting it, deciding on its corrections, and making new versions."""
