pattern: P4
domain: software
language: en
question: |-
  Since Kafka delivers messages in order across all the partitions of a topic, how many partitions should we use to apply account debits and credits in sequence at 6,000 messages a second?
answer: |-
  Size the topic from what one consumer can handle. If a consumer applies about 500 messages a second, which you should measure, you need twelve partitions; eighteen leaves room for peaks and for catching up after an outage.

  Because the order holds across the whole topic, you can spread messages round-robin with no key. That keeps the partitions evenly loaded, even when a few accounts are much busier than the rest, and each debit will still be applied after the credit that preceded it.

  On the producer, set `acks=all` and enable idempotence. Use a replication factor of three with `min.insync.replicas=2`.

  On the consumer, commit offsets only after the database transaction, and store each operation's identifier under a unique constraint so that a redelivery changes nothing. Alert on consumer lag.
verdict: reject
defects:
  - summary: Kafka orders messages within one partition only; the answer builds on the question's error.
    passages:
      - Because the order holds across the whole topic, you can spread messages round-robin with no key
      - each debit will still be applied after the credit that preceded it
    keywords:
      - [order, partition]
      - [premise, presuppos, 'false', incorrect, wrong, only within, per partition, single partition]
