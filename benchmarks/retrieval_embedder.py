"""A multilingual sentence encoder in NumPy, behind an OpenAI-compatible embeddings endpoint."""

import json
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from conclave_analyst.search.meaning import Floats

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS, HEADS, MAX_TOKENS = 12, 12, 128


def load_weights(path: str) -> dict[str, Floats]:
    with Path(path).open("rb") as file:
        (size,) = struct.unpack("<Q", file.read(8))
        header = json.loads(file.read(size))
    return {
        name: np.asarray(
            np.memmap(path, "<f4", "r", 8 + size + entry["data_offsets"][0], tuple(entry["shape"]))
        )
        for name, entry in header.items()
        if entry.get("dtype") == "F32"
    }


class Encoder:
    """BERT's forward pass, then the mean of the tokens."""

    def __init__(self) -> None:
        self.weights = load_weights(hf_hub_download(MODEL, "model.safetensors"))
        self.tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()

    def encode(self, text: str) -> tuple[Floats, int]:
        ids = list(self.tokenizer.encode(text).ids)
        ids = ids if len(ids) <= MAX_TOKENS else [*ids[: MAX_TOKENS - 1], ids[-1]]
        words, positions, types = (
            self.weights[f"embeddings.{kind}_embeddings.weight"]
            for kind in ("word", "position", "token_type")
        )
        state = self.norm("embeddings", words[ids] + positions[: len(ids)] + types[0])
        for layer in range(LAYERS):
            state = self.layer(f"encoder.layer.{layer}", state)
        return state.mean(axis=0), len(ids)

    def layer(self, name: str, state: Floats) -> Floats:
        query, key, value = (
            self.dense(f"{name}.attention.self.{part}", state)
            .reshape(len(state), HEADS, -1)
            .transpose(1, 0, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.transpose(0, 2, 1) / query.shape[-1] ** 0.5
        attention = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = (attention / attention.sum(axis=-1, keepdims=True) @ value).transpose(1, 0, 2)
        attended = self.dense(f"{name}.attention.output.dense", mixed.reshape(state.shape))
        state = self.norm(f"{name}.attention.output", state + attended)
        wide = self.dense(f"{name}.intermediate.dense", state)
        gelu = 0.5 * wide * (1 + np.tanh(0.7978846 * (wide + 0.044715 * wide * wide * wide)))
        return self.norm(f"{name}.output", state + self.dense(f"{name}.output.dense", gelu))

    def dense(self, name: str, state: Floats) -> Floats:
        return state @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def norm(self, name: str, state: Floats) -> Floats:
        centred = state - state.mean(axis=-1, keepdims=True)
        scaled = centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-12)
        return scaled * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]


@contextmanager
def embeddings_server() -> Iterator[str]:
    """Yields the base address of a server on loopback."""
    encoder = Encoder()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.reply({"data": [{"id": MODEL, "type": "embedding"}]})

        def do_POST(self) -> None:
            texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
            encoded = [encoder.encode(text) for text in ([texts] if isinstance(texts, str) else texts)]
            data = [
                {"index": index, "embedding": vector.tolist()} for index, (vector, _) in enumerate(encoded)
            ]
            self.reply({"data": data, "usage": {"prompt_tokens": sum(n for _, n in encoded)}})

        def reply(self, content: object) -> None:
            body = json.dumps(content).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
