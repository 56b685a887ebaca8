"""A council before launch, and its report and transcript afterwards."""
