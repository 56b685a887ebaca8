"""The registry of models, as administrators see and change it."""
