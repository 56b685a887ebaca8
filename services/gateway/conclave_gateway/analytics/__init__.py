"""Cost, failures, latency, verdicts and feedback over all runs. It reads no question and no answer."""
