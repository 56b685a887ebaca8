"""What each release offered and stored, in a folder named for its version. A recorded one never changes."""

from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/openapi.json"))
