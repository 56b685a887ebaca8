import asyncio

from psycopg import DataError, OperationalError

from conclave_shared.jobs.batching import AT_ONCE, Batcher


class Table:
    def __init__(self, at_once=None, refusal=None):
        self.batches, self._at_once, self._refusal = [], at_once, refusal

    async def write(self, items):
        self.batches.append(list(items))
        await asyncio.sleep(0)
        if "bad" in items:
            raise self._refusal
        return [f"stored {item}" for item in items[: self._at_once]]


async def results_of(table, items):
    return await asyncio.gather(*map(Batcher(table.write).submit, items), return_exceptions=True)


async def test_what_comes_together_is_written_together_and_each_gets_its_own_result():
    table, items = Table(), range(AT_ONCE + 1)
    assert await results_of(table, items) == [f"stored {item}" for item in items]
    assert [len(batch) for batch in table.batches] == [AT_ONCE, 1]


async def test_what_a_write_leaves_is_offered_again():
    table = Table(at_once=1)
    assert await results_of(table, "ab") == ["stored a", "stored b"]
    assert table.batches == [["a", "b"], ["b"]]


async def test_a_refused_item_fails_alone():
    refusal = DataError()
    assert await results_of(Table(refusal=refusal), ["a", "bad", "c"]) == ["stored a", refusal, "stored c"]


async def test_an_outage_that_outlasted_its_patience_is_not_waited_for_again():
    table = Table(refusal=(outage := OperationalError()))
    assert await results_of(table, ["a", "bad"]) == [outage, outage]
    assert len(table.batches) == 1


async def test_an_item_is_written_though_its_caller_gives_up():
    batcher = Batcher((table := Table()).write)
    batcher.submit("paid").cancel()
    assert await batcher.submit("next") == "stored next"
    assert table.batches == [["paid", "next"]]
