"""Applies the numbered SQL files of `migrations/`. A released file is never edited."""

from pathlib import Path

from conclave_shared.store.database import Database, Session

MIGRATIONS = Path(__file__).parent / "migrations"
_LOCK = "SELECT pg_advisory_xact_lock(hashtext('conclave.migrate'))"
_LEDGER = """
CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())
"""


async def take_turn(transaction: Session) -> None:
    """Makes replicas that start together wait for each other, until the transaction ends."""
    await transaction.execute(_LOCK)


async def apply_migrations(database: Database) -> list[str]:
    """All or nothing: a crash leaves neither a half-applied file nor a lock. Returns those applied."""
    async with database.transaction() as transaction:
        await take_turn(transaction)
        await transaction.execute(_LEDGER)
        applied = {row["name"] for row in await transaction.rows("SELECT name FROM migrations")}
        missing = [path for path in sorted(MIGRATIONS.glob("*.sql")) if path.stem not in applied]
        for path in missing:
            await transaction.execute(path.read_text(encoding="utf-8"))
            await transaction.execute("INSERT INTO migrations VALUES (%(name)s)", {"name": path.stem})
    return [path.stem for path in missing]
