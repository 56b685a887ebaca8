"""What each release offered and stored, in a folder named for its version. A recorded one never changes."""

from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/openapi.json"))
DATABASES = sorted(path.parent for path in FOLDER.glob("*/database.sql.gz"))
"""`0.1.0-busy` is `usage.py` recorded with 0.1.0, whose own folder holds fewer runs."""
