"""The registry of models: what the servers offer, and what administrators switch on."""
