"""The settings of web search."""
