"""The servers that Conclave fetches and starts for a user who has named none."""
