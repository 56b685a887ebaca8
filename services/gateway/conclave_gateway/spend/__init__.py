"""What the instance has spent, as its providers reported it."""
