"""Events, and the two buses that carry them: Kafka, and a queue inside one process."""
