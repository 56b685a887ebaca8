"""What the operator sets in environment variables. What administrators change is in `configuration`."""
