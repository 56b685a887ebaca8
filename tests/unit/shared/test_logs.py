import logging

from conclave_shared.telemetry.logs import KafkaRepeats


def test_only_the_kafka_clients_repeats_are_held_back_and_only_for_a_while():
    repeats = KafkaRepeats()

    def passes(name, message, at):
        return repeats.filter(logging.makeLogRecord({"name": name, "msg": message, "created": at}))

    assert [passes("aiokafka.conn", "down", at) for at in (100, 101, 109, 111)] == [True, False, False, True]
    assert passes("aiokafka.conn", "something else", 111)
    assert [passes("conclave", "down", at) for at in (111, 111)] == [True, True]
