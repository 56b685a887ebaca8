"""Has models write, review, debate and revise."""
