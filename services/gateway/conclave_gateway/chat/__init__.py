"""The OpenAI-compatible endpoint, through which a chat client uses a mode as a model."""
