"""What several services need. Internal: outside programs use the `conclave` client."""
