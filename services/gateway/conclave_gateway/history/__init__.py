"""Past runs and conversations: listing, searching, renaming and deleting them."""
