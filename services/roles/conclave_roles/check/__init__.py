"""The mode `check`: the user's own text is reviewed and checked, and never rewritten."""
