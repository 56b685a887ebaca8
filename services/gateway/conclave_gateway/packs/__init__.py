"""Domain packs: every account reads them, and administrators write them."""
