"""The model client, for OpenRouter and OpenAI-compatible servers."""
