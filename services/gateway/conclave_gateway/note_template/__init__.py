"""The organisation's Word template, on which answers are exported."""
