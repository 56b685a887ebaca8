"""The context that a stage works in: its connections, its claim, its run, and how it asks a model."""
