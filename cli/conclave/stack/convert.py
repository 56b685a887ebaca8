"""Converts a SmolLM2 checkpoint from safetensors to 8-bit GGUF, with NumPy alone."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from conclave.errors import ConclaveError

Tensor = NDArray[np.float32]

_SMOLLM2 = {"model_type": "llama", "vocab_size": 49152, "torch_dtype": "bfloat16", "rope_scaling": None}
_QUANTISATION = gguf.GGMLQuantizationType.Q8_0


def check_convertible(name: str, config_file: Path) -> None:
    """Another family would convert without an error, and then write nonsense."""
    config = _read_json(config_file)
    if any(config.get(key) != value for key, value in _SMOLLM2.items()):
        raise ConclaveError(
            f"{name} has no GGUF file, and Conclave converts only SmolLM2. Name a GGUF build."
        )


def convert(checkpoint: Path, target: Path) -> None:
    config = _read_json(checkpoint / "config.json")
    writer = gguf.GGUFWriter(target, "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, checkpoint, config)
    _add_weights(writer, checkpoint, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def interleave_rotary_halves(weights: Tensor, heads: int) -> Tensor:
    """Transformers rotates a head's first half against its second; llama.cpp rotates neighbouring rows."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    tokenizer = _read_json(checkpoint / "tokenizer.json")
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read_json(checkpoint / "tokenizer_config.json").get("chat_template"))


def _add_weights(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in _read_tensors(checkpoint / "model.safetensors"):
        if name.endswith("q_proj.weight"):
            weights = interleave_rotary_halves(weights, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            weights = interleave_rotary_halves(weights, config["num_key_value_heads"])
        renamed = f"{names[name.removesuffix('.weight')]}.weight"
        if weights.ndim == 1:
            writer.add_tensor(renamed, weights)
        else:
            writer.add_tensor(renamed, gguf.quantize(weights, _QUANTISATION), raw_dtype=_QUANTISATION)


def _read_tensors(path: Path) -> Iterator[tuple[str, Tensor]]:
    with path.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        header.pop("__metadata__", None)
        origin = file.tell()
        for name, entry in header.items():
            start, end = entry["data_offsets"]
            file.seek(origin + start)
            # NumPy has no bfloat16, which is the upper half of a float32.
            upper_halves = np.frombuffer(file.read(end - start), "<u2").astype(np.uint32)
            yield name, (upper_halves << 16).view(np.float32).reshape(entry["shape"])


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())
