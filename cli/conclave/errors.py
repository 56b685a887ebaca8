"""The failures that the client raises, and that the command reports without a traceback."""


class ConclaveError(Exception):
    """The message names the cause and, where there is one, the remedy."""


class Unreachable(ConclaveError):
    """The instance did not answer. A run that it had accepted is kept."""


class ApiError(ConclaveError):
    """The instance refused a request. Programs can rely on `status` and `code`."""

    def __init__(self, status: int, code: str | None, detail: str) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
