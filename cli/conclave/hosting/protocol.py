"""Bounds a request's address and headers, which httptools would gather without end."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 64 * 1024


class BoundedProtocol(HttpToolsProtocol):
    _room_bytes: int | None = MAX_HEAD_BYTES
    """None while a body arrives."""

    def data_received(self, data: bytes) -> None:
        while data and not self.transport.is_closing():
            if self._room_bytes is None:
                return super().data_received(data)
            if self._room_bytes == 0:
                return self.send_400_response(
                    f"The address and headers are larger than {MAX_HEAD_BYTES // 1024} KiB."
                )
            head, data = data[: self._room_bytes], data[self._room_bytes :]
            self._room_bytes -= len(head)
            super().data_received(head)
        return None

    def on_headers_complete(self) -> None:
        self._room_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._room_bytes = MAX_HEAD_BYTES
        super().on_message_complete()
