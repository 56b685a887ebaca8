"""Server-sent events, however the network cuts them."""


class EventDecoder:
    """Turns bytes into the data of each event. Comments and other fields are skipped."""

    def __init__(self) -> None:
        self._unfinished_line = bytearray()
        self._data: list[bytes] = []
        self._after_carriage_return = False

    def feed(self, chunk: bytes) -> list[bytes]:
        if self._after_carriage_return:
            chunk = chunk.removeprefix(b"\n")
        self._after_carriage_return = chunk.endswith(b"\r")
        lines = chunk.splitlines()
        rest = lines.pop() if lines and not chunk.endswith((b"\n", b"\r")) else b""
        if lines and self._unfinished_line:
            lines[0] = bytes(self._unfinished_line) + lines[0]
            self._unfinished_line.clear()
        self._unfinished_line += rest
        return self._events(lines)

    def close(self) -> list[bytes]:
        """The last event, when the stream ends without a blank line."""
        return self._events([bytes(self._unfinished_line), b""])

    def _events(self, lines: list[bytes]) -> list[bytes]:
        events = []
        for line in lines:
            if line.startswith(b"data:"):
                self._data.append(line[5:])
            elif not line and self._data:
                if data := b"\n".join(self._data).strip():
                    events.append(data)
                self._data.clear()
        return events
