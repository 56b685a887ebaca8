"""A connection pool with the few verbs that the services need."""

import asyncio
import json
import logging
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from contextvars import ContextVar
from typing import Any, TypeVar

from psycopg import AsyncConnection, OperationalError
from psycopg.errors import DiskFull
from psycopg.rows import DictRow, dict_row
from psycopg.sql import SQL, Composable
from psycopg.types.json import Jsonb, set_json_loads
from psycopg.types.string import StrDumperUnknown
from psycopg_pool import AsyncConnectionPool, PoolTimeout
from pydantic_core import from_json, to_json, to_jsonable_python

from conclave_shared.compute.turns import ON_BEHALF_OF, Turns
from conclave_shared.values import storable

Row = dict[str, Any]
Params = Mapping[str, object] | None
Connection = AsyncConnection[DictRow]
T = TypeVar("T")

OUTAGE_PATIENCE_SECONDS = 300
WAIT_SECONDS = 30
HURRIED_SECONDS = 2
HURRIED = ContextVar("hurried", default=False)
"""Set where a person waits: while the server is known to be away, a statement then fails quickly."""
MOST_FOR_ONE = 0.8
"""Of the connections. The rest are there for the others at once, however slow one account's statements."""

log = logging.getLogger(__name__)

# Prompts, replies and files are compressed as they are stored. Not every server is built with LZ4.
_QUICK_COMPRESSION = """
SELECT set_config(name, 'lz4', false) FROM pg_settings
WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)
"""


class Session:
    """Runs parameterised statements, each on its own or all in one transaction."""

    def __init__(self, connection: Callable[[], AbstractAsyncContextManager[Connection]]) -> None:
        self.connection = connection

    async def rows(self, sql: str, params: Params = None) -> list[Row]:
        async with self.connection() as connection:
            return await (await connection.execute(sql, params)).fetchall()

    async def first(self, sql: str, params: Params = None) -> Row | None:
        rows = await self.rows(sql, params)
        return rows[0] if rows else None

    async def one(self, sql: str, params: Params = None) -> Row:
        """For a statement that always returns exactly one row."""
        (row,) = await self.rows(sql, params)
        return row

    async def execute(self, sql: str, params: Params = None) -> int:
        """Returns the number of rows changed."""
        async with self.connection() as connection:
            return (await connection.execute(sql, params)).rowcount


class Database(Session):
    def __init__(self, pool: AsyncConnectionPool[Connection]) -> None:
        super().__init__(self._borrow)
        self._pool = pool
        self._turns = Turns(pool.max_size, per_account=math.ceil(pool.max_size * MOST_FOR_ONE))
        self._outage: OperationalError | None = None
        """Why a connection last broke, until a statement succeeds."""

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        async with self._borrow() as connection, connection.transaction():
            yield Session(lambda: nullcontext(connection))

    @asynccontextmanager
    async def transaction_after(self, first: Composable) -> AsyncIterator[Session]:
        """Sends the statement with the BEGIN, which saves a round trip. Its rows are not read."""
        async with self._borrow() as connection:
            try:
                await connection.execute(SQL("BEGIN; ") + first, prepare=False)
                yield Session(lambda: nullcontext(connection))
            except BaseException:
                with suppress(OperationalError):
                    await connection.rollback()
                raise
            await connection.commit()

    @asynccontextmanager
    async def _borrow(self) -> AsyncIterator[Connection]:
        """The pool serves in order of arrival, so one account's burst would put all the others behind it."""
        party = ON_BEHALF_OF.get()
        turn = self._turns.ask(party)
        try:
            connection = await self._connection(turn)
            try:
                yield connection
            except OperationalError as error:
                if connection.broken and not isinstance(self._outage, DiskFull):
                    self._outage = error
                raise
            else:
                self._outage = None
            finally:
                await self._give_back(connection)
        finally:
            self._turns.leave(party, turn)

    async def _connection(self, turn: asyncio.Future[None]) -> Connection:
        seconds: float = HURRIED_SECONDS if self._outage and HURRIED.get() else WAIT_SECONDS
        try:
            if not turn.done():
                asked_at = time.monotonic()
                async with asyncio.timeout(seconds):
                    await turn
                seconds = max(1, seconds - (time.monotonic() - asked_at))
            return await self._pool.getconn(seconds)
        except (PoolTimeout, TimeoutError):
            if isinstance(self._outage, DiskFull):  # The server stops when it cannot write its log.
                raise DiskFull(str(self._outage)) from None
            raise PoolTimeout("No connection to the database came in time") from None

    async def _give_back(self, connection: Connection) -> None:
        broken = connection.broken
        await self._pool.putconn(connection)
        if broken:
            # After a restart all are dead: replace them now rather than fail one request each.
            await self._pool.check()


@asynccontextmanager
async def open_database(url: str, connections: int = 10) -> AsyncIterator[Database]:
    """Raises OperationalError at once, with the server's reason, if it cannot connect."""
    await (await AsyncConnection.connect(url, connect_timeout=10)).close()
    pool: AsyncConnectionPool[Connection] = AsyncConnectionPool(
        url,
        min_size=1,
        max_size=connections,
        kwargs={"autocommit": True, "row_factory": dict_row, "connect_timeout": 10, "prepare_threshold": 1},
        configure=_configure,
        reconnect_timeout=5,
        open=False,
    )
    async with pool:
        yield Database(pool)


def jsonb(value: object) -> Jsonb:
    """A model, or any structure of models and plain values, as a `jsonb` parameter."""
    return Jsonb(value, dumps=_dump_json)


async def despite_outage(write: Callable[[], Awaitable[T]]) -> T:
    """Repeats an idempotent statement while the database is away, so that paid work is not lost."""
    deadline = asyncio.get_running_loop().time() + OUTAGE_PATIENCE_SECONDS
    while True:
        try:
            return await write()
        except OperationalError as error:
            if asyncio.get_running_loop().time() > deadline:
                raise
            log.warning("The database is unavailable, trying again: %s", error)
            await asyncio.sleep(1)


class _StorableTextDumper(StrDumperUnknown):
    def dump(self, obj: str) -> bytes:
        return storable(obj).encode()


async def _configure(connection: Connection) -> None:
    connection.adapters.register_dumper(str, _StorableTextDumper)
    set_json_loads(from_json, connection)
    # A frozen process must not keep a job's row locked; compiling these short queries never pays.
    await connection.execute(
        "SET timezone = 'UTC'; SET jit = off; SET idle_in_transaction_session_timeout = '10s'"
    )
    await connection.execute(_QUICK_COMPRESSION)


def _dump_json(value: object) -> bytes:
    try:
        dumped = to_json(value, inf_nan_mode="null")
        if b"\\u0000" not in dumped:
            return dumped
    except ValueError:  # a lone surrogate
        pass
    return json.dumps(_scrubbed(to_jsonable_python(value, inf_nan_mode="null"))).encode()


def _scrubbed(value: object) -> object:
    if isinstance(value, dict):
        return {_scrubbed(key): _scrubbed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_scrubbed(item) for item in value]
    return storable(value) if isinstance(value, str) else value
