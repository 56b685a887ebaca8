"""The instance's set of rules."""
