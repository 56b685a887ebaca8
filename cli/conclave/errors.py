"""The failures that the command reports in a sentence rather than a traceback."""


class ConclaveError(Exception):
    """The message names the cause and, where there is one, the remedy."""
