"""What the source imports, against what the wheel declares and the image installs."""

import ast
import os
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = [ROOT / path for path in PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]
LEFT_OUT = set(re.findall(r"--no-install-package (\S+)", (ROOT / "Dockerfile").read_text()))

WITHOUT_MODULES = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[1].split()))
exec(sys.argv[2])
"""


def normalised(requirement):
    return re.sub(r"[._]", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.fixture(scope="module")
def distributions():
    return {module: set(map(normalised, names)) for module, names in packages_distributions().items()}


@pytest.fixture
def as_in_the_image(distributions, tmp_path):
    absent = " ".join(module for module, names in distributions.items() if names <= LEFT_OUT)

    def run(code):
        command = [sys.executable, "-c", WITHOUT_MODULES, absent, code]
        environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run


def test_every_imported_package_is_declared(distributions):
    declared = set(map(normalised, PROJECT["project"]["dependencies"]))
    imported = {name for package in PACKAGES for file in package.rglob("*.py") for name in imported_by(file)}
    third_party = imported - sys.stdlib_module_names - {package.name for package in PACKAGES}
    assert "fastapi" in third_party
    assert {name for name in third_party if not distributions.get(name, set()) & declared} == set()


def test_the_built_in_model_is_in_the_wheel_and_not_in_the_image():
    declared = set(map(normalised, PROJECT["project"]["dependencies"]))
    assert declared & LEFT_OUT == {"xllamacpp", "py-rattler", "gguf", "huggingface-hub"}


def test_serve_migrate_and_every_service_load_in_the_image(as_in_the_image):
    services = [f"{package.name}.service" for package in PACKAGES if (package / "service.py").exists()]
    modules = ["conclave.commands.serve", "conclave.commands.migrate", "conclave_gateway.openapi", *services]
    done = as_in_the_image(f"import {', '.join(modules)}")
    assert (done.returncode, done.stderr) == (0, "")
    assert "ModuleNotFoundError" in as_in_the_image("import gguf").stderr


def test_doctor_runs_in_the_image(as_in_the_image):
    done = as_in_the_image("from conclave.main import main; sys.argv[1:] = ['doctor']; main()")
    assert ("PostgreSQL" in done.stdout, done.stderr) == (True, "")
