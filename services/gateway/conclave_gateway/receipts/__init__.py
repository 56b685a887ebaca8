"""The instance's key, and the receipts that it signs."""
