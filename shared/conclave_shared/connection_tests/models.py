"""The short job by which the settings page has the roles service try a model. Its input is a ModelSpec."""

from conclave_shared.values import Frozen, Money

MODEL_TEST = "model_test"
MODEL_TEST_SECONDS = 45


class ModelTestResult(Frozen):
    model: str
    latency_ms: int
    cost_usd: Money | None
    raw_reply: str
    """Empty when a reasoning model spent the test's few tokens on thought."""
