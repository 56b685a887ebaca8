"""The Dockerfile's build stage, followed in a folder since the tests have no container engine."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from pathspec import PathSpec

ROOT = Path(__file__).parents[3]
WEB_APP = "services/gateway/conclave_gateway/web/static"


def build_image(folder):
    """Returns the `bin` of an environment that holds the wheel and no development dependency."""
    sources, installed = folder / "src", folder / "opt"
    # The web app is lent ready-built: the build hook finds it current, which spares an `npm ci`.
    subprocess.run([sys.executable, ROOT / "frontend/build.py"], check=True)
    shutil.copytree(ROOT / WEB_APP, sources / WEB_APP)
    environment = os.environ | {"UV_PROJECT_ENVIRONMENT": str(installed), "UV_PYTHON": sys.executable}
    build_stage = (ROOT / "Dockerfile").read_text().split("\nFROM ")[1]
    for line in build_stage.replace("\\\n", " ").splitlines():
        match shlex.split(line, comments=True):
            case ["COPY", *names, target]:
                for name in names:
                    _copy(name, sources / target)
            case ["RUN", "uv", *arguments]:
                subprocess.run(["uv", "--quiet", *arguments], cwd=sources, env=environment, check=True)
    shutil.rmtree(sources)
    return installed / "bin"


def _copy(name, target):
    ignored = PathSpec.from_lines("gitignore", (ROOT / ".dockerignore").read_text().splitlines())
    assert not ignored.match_file(name), f".dockerignore leaves out {name}"

    def left_out(folder, names):
        return [each for each in names if ignored.match_file(Path(folder, each).relative_to(ROOT))]

    if (ROOT / name).is_dir():
        shutil.copytree(ROOT / name, target, ignore=left_out, dirs_exist_ok=True)
    else:
        shutil.copy(ROOT / name, target)
