"""What each mode is likely to cost, and how long it is likely to take."""
