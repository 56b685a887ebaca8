import math

from conclave_shared.compute.shares import LIFTED_AFTER_SECONDS, grown, share


def test_a_limit_holds_at_first_then_grows_until_it_is_lifted():
    assert [grown(50, seconds) for seconds in (0, 1, 2, 10, LIFTED_AFTER_SECONDS)] == [
        50,
        50,
        52,
        362,
        math.inf,
    ]


def test_a_modest_account_gets_all_that_it_wants_on_whichever_replica():
    first, second = {"busy": 300}, {"modest": 5}
    assert (share(50, first, [second]), share(50, second, [first])) == (45, 5)


def test_an_account_gains_nothing_by_spreading_over_replicas():
    assert share(40, {"a": 100}, [{"b": 100}, {"b": 100}]) == 20


def test_an_idle_replica_may_use_what_is_spare():
    assert share(50, {}, [{"a": 30}]) == 20
