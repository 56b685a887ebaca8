"""How much the browser downloads before the first screen: `python -m benchmarks.bundle`."""

import re
import subprocess
import sys
from pathlib import Path

from conclave_gateway.web.files import find
from conclave_gateway.web.serving import BUILT_APP

FIRST_SCREEN_BUDGET_BYTES = 300_000


def sent_bytes(name: str) -> int:
    file = find(BUILT_APP, name)
    assert file, f"{name} is not in the built app"
    return len(file.gzipped or file.body)


def first_screen(suffix: str) -> set[str]:
    """The conversation is in the entry script, so the page itself names all that it needs."""
    return set(re.findall(rf'"/(assets/[^"]+\{suffix})"', (BUILT_APP / "index.html").read_text()))


def main() -> None:
    subprocess.run([sys.executable, Path(__file__).parents[1] / "frontend/build.py"], check=True)
    scripts = first_screen(".js")
    later = {f"assets/{path.name}" for path in BUILT_APP.glob("assets/*.js")} - scripts
    for label, names in (
        ("First screen, JavaScript", scripts),
        ("First screen, CSS", first_screen(".css")),
        ("Loaded on demand, JavaScript", later),
    ):
        print(f"{label:<30}{sum(map(sent_bytes, names)) / 1000:>6.0f} kB gzipped")
    if sum(map(sent_bytes, scripts)) > FIRST_SCREEN_BUDGET_BYTES:
        sys.exit(f"The first screen's JavaScript is over its {FIRST_SCREEN_BUDGET_BYTES // 1000} kB.")


if __name__ == "__main__":
    main()
