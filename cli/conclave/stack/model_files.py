"""From the name of a model to a GGUF file on this machine."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from conclave.errors import ConclaveError
from conclave.stack.cache import announce, build_once, cache_folder

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"

_HUB_NAME = re.compile(r"(?P<repository>\w[\w.-]*/\w[\w.-]*)(/\w[\w./-]*\.gguf)?")
_CHECKPOINT = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
_PREFERRED_QUANTISATIONS = ("q4_k_m", "q8_0")
_FILE = "model.gguf"
_FORMS = "CONCLAVE_BUILTIN_MODEL takes a GGUF file's path, owner/repository or owner/repository/file.gguf."


def readable_id(name: str) -> str:
    if name.endswith(".gguf") or not _HUB_NAME.fullmatch(name):
        return Path(name).name.removesuffix(".gguf")
    return name


def is_fetched(name: str) -> bool:
    """Raises `ConclaveError` if the name can be no model."""
    return _location(name).is_file()


def model_file(name: str) -> Path:
    """Find the file, downloading and converting it the first time."""
    file = _location(name)
    if not file.is_file():
        if file.is_symlink():  # It led into the hub's cache, which has been cleared since.
            shutil.rmtree(file.parent)
        build_once(file.parent, lambda folder: _fetch(name, folder / _FILE))
    return file


def choose_gguf(repository: str, files: Sequence[str]) -> str | None:
    """Pick the usual quantisation among a repository's files; None if it has no GGUF."""
    candidates = [file for file in files if file.endswith(".gguf") and "mmproj" not in file]
    for quantisation in _PREFERRED_QUANTISATIONS:
        for file in candidates:
            if file.lower().endswith(f"{quantisation}.gguf"):
                return file
    if len(candidates) > 1:
        raise ConclaveError(f"{repository} has several models. Name one, as in {repository}/{candidates[0]}")
    return candidates[0] if candidates else None


def _location(name: str) -> Path:
    path = Path(name).expanduser()
    if path.is_file():
        return _checked(path.absolute())
    hub = _HUB_NAME.fullmatch(name)
    if not hub or hub["repository"].endswith(".gguf"):
        raise ConclaveError(f"There is no model file at {name}. {_FORMS}")
    return cache_folder() / "models" / name.replace("/", "--") / _FILE


def _checked(path: Path) -> Path:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise ConclaveError(f"{path} is not a GGUF file. {_FORMS}")
    return path


def _fetch(name: str, target: Path) -> None:
    from conclave.stack.convert import check_convertible, convert

    owner, model, *path = name.split("/")
    repository = f"{owner}/{model}"
    announce(f"Fetching {name} from Hugging Face (first time only)")
    if file := "/".join(path) or choose_gguf(repository, _list_files(repository)):
        target.symlink_to(_checked(_download(repository, file)))
        return
    check_convertible(repository, _download(repository, "config.json"))
    checkpoint = [_download(repository, part) for part in _CHECKPOINT]
    announce("Converting it for llama.cpp")
    convert(checkpoint[0].parent, target)


def _list_files(repository: str) -> list[str]:
    from huggingface_hub import model_info

    try:
        return [file.rfilename for file in model_info(repository).siblings or []]
    except Exception as error:
        raise _unavailable(repository, error) from error


def _download(repository: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repository, file))
    except Exception as error:
        raise _unavailable(f"{repository}/{file}", error) from error


def _unavailable(name: str, error: Exception) -> ConclaveError:
    cause = str(error).strip().partition("\n")[0] or type(error).__name__
    return ConclaveError(f"Could not fetch {name} from Hugging Face: {cause}\n{_FORMS}")
