import json

import pytest

from conclave.errors import ConclaveError
from conclave.stack.cache import build_once
from conclave.stack.convert import check_convertible
from conclave.stack.model_files import choose_gguf, model_file, readable_id


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("acme/Small-Instruct", "acme/Small-Instruct"),
        ("acme/Small-GGUF/small-Q8_0.gguf", "small-Q8_0"),
        ("/home/me/models/big.gguf", "big"),
        ("~/blobs/sha256-1f", "sha256-1f"),
    ],
)
def test_ids_reveal_no_path(name, expected):
    assert readable_id(name) == expected


@pytest.mark.parametrize("name", ["missing.gguf", "models/missing.gguf", "/models/missing", "../a/b", "a b"])
def test_a_missing_file_is_not_taken_for_a_repository(name):
    with pytest.raises(ConclaveError, match="no model file"):
        model_file(name)


@pytest.mark.parametrize("content", [b"", b"%PDF-1.7"])
def test_a_file_of_another_kind_is_refused(tmp_path, content):
    (tmp_path / "model.gguf").write_bytes(content)
    with pytest.raises(ConclaveError, match="not a GGUF"):
        model_file(str(tmp_path / "model.gguf"))


def test_the_usual_quantisation_is_chosen_and_doubt_is_reported():
    assert choose_gguf("a/b", ["m-F16.gguf", "m-Q8_0.gguf", "m-Q4_K_M.gguf"]) == "m-Q4_K_M.gguf"
    assert choose_gguf("a/b", ["mmproj-Q8_0.gguf", "m-F16.gguf"]) == "m-F16.gguf"
    assert choose_gguf("a/b", ["model.safetensors"]) is None
    with pytest.raises(ConclaveError, match=r"a/b/one\.gguf"):
        choose_gguf("a/b", ["one.gguf", "two.gguf"])


def test_other_families_are_not_converted(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "llama", "vocab_size": 128256}))
    with pytest.raises(ConclaveError, match="only SmolLM2"):
        check_convertible("acme/other", tmp_path / "config.json")


def test_an_interrupted_download_is_started_afresh_and_a_finished_one_is_kept(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_once(tmp_path / "download", interrupted)
    build_once(tmp_path / "download", lambda folder: (folder / "whole").touch())
    assert [file.name for file in build_once(tmp_path / "download", interrupted).iterdir()] == ["whole"]
