"""Libraries: their ingestion in batches, their index, and searching them."""
