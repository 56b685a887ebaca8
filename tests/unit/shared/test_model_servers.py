import pytest

from conclave.stack.local import needs_builtin_model
from conclave_shared.environment.settings import Settings

NAMED = '{"albert": {"url": "https://albert.example/v1", "key": "k", "context_tokens": 9000}}'


@pytest.mark.parametrize(
    ("openrouter_key", "declared"),
    [(None, ("gpt", "owner/model", "dated@2026")), ("key", ("gpt", "dated@2026"))],
)
def test_a_declared_id_goes_only_to_the_server_that_it_can_belong_to(openrouter_key, declared):
    *_, unnamed, albert = Settings(
        database_url="x",
        redis_url="x",
        OPENROUTER_API_KEY=openrouter_key,
        llm_url="http://own.example/v1",
        llm_servers=NAMED,
        models="gpt, owner/model, dated@2026, owner/small@albert, misspelt@alber",
    ).servers
    assert (unnamed.declared, albert.declared) == (declared, ("owner/small",))
    assert (albert.token, albert.context_tokens, unnamed.token) == ("k", 9000, "")


def test_a_named_server_is_enough_to_do_without_the_built_in_model():
    assert (needs_builtin_model({}), needs_builtin_model({"CONCLAVE_LLM_SERVERS": NAMED})) == (True, False)
