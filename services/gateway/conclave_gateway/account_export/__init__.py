"""All that an account has stored, as one file."""
