"""`verified` runs on Kafka, beside a bare asyncio pipeline that makes the same three calls."""
