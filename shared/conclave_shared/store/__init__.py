"""PostgreSQL, where the truth is kept."""
