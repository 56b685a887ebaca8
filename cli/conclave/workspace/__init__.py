"""Finds, in a working folder, the few files that a council should read. No model is called."""
