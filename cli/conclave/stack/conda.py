"""Programs from conda-forge, each in a folder of its own."""

import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

from conclave.errors import ConclaveError
from conclave.stack.cache import announce, build_once, programs_folder


def conda_programs(package: str, major_version: int) -> Path:
    """Return the package's `bin` folder, fetching it the first time."""
    prefix = programs_folder() / f"{package}-{major_version}"

    def fetch(partial: Path) -> None:
        announce(f"Fetching {package} {major_version} from conda-forge (first time only)")
        partial.chmod(0o755)
        # A child process has a umask of its own, and takes the installer's threads away when it ends.
        spec = f"{package} {major_version}.*"
        command = [sys.executable, "-P", "-m", __name__, spec, str(partial), str(prefix)]
        if subprocess.run(command, umask=0o022).returncode != 0:
            raise ConclaveError(f"Could not fetch {package} from conda-forge. Check the network and retry.")

    return build_once(prefix, fetch) / "bin"


async def _install(spec: str, partial: Path, prefix: Path) -> None:
    import rattler

    with tempfile.TemporaryDirectory(dir=partial) as downloads:
        records = await rattler.solve(
            ["conda-forge"],
            [spec],
            gateway=rattler.Gateway(cache_dir=Path(downloads, "index")),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records,
            partial,
            alternative_target_prefix=prefix,
            cache_dir=Path(downloads, "packages"),
            show_progress=True,
        )


if __name__ == "__main__":
    try:
        asyncio.run(_install(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
    except KeyboardInterrupt:
        sys.exit(1)
    except Exception as error:
        sys.exit(str(error))
