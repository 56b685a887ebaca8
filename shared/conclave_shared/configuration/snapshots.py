"""Freezes the configuration once per revision, so that a job only has to name a number."""

from conclave_shared.configuration.setup import Setup
from conclave_shared.store.database import Database

CACHED_REVISIONS = 16

# One statement, hence one snapshot: the body always belongs to the revision it is filed under.
_FREEZE = """
INSERT INTO setups
SELECT revision, jsonb_build_object(
    'revision', revision,
    'models', (SELECT coalesce(jsonb_agg(spec ORDER BY id), '[]') FROM models
               WHERE active AND listed AND spec->>'kind' = 'chat'),
    'embedding_model', (SELECT spec FROM models WHERE id = embedding_model AND active AND listed),
    'roles', (SELECT coalesce(jsonb_object_agg(role, to_jsonb(r)), '{}') FROM role_assignments r),
    'prompts', (SELECT coalesce(jsonb_object_agg(name, to_jsonb(p)), '{}') FROM prompt_versions p
                WHERE active),
    'packs', (SELECT jsonb_object_agg(id, body) FROM packs),
    'search', (SELECT to_jsonb(s) FROM search_settings s),
    'data_collection', CASE WHEN zdr THEN 'zdr' ELSE data_collection END,
    'panel_size', panel_size, 'page_budget', page_budget,
    'rules', coalesce((SELECT rules FROM rule_settings), 'reference'))
FROM setup_revision, model_settings
ON CONFLICT (revision) DO UPDATE SET revision = excluded.revision
RETURNING body
"""


class Setups:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: dict[int, Setup] = {}
        self._installed: Setup | None = None

    async def current(self) -> Setup:
        revision = (await self._database.one("SELECT revision FROM setup_revision"))["revision"]
        return self._cache.get(revision) or self._remember((await self._database.one(_FREEZE))["body"])

    async def frozen(self, revision: int, models_revision: int) -> Setup:
        """A job's own setup. One admitted before an upgrade also gets the prompts that it added."""
        self._installed = self._installed or await self.current()
        setup, casting = await self.at(revision), await self.at(models_revision)
        prompts = self._installed.prompts | setup.prompts
        return setup.model_copy(update={"prompts": prompts, "models": casting.models, "roles": casting.roles})

    async def at(self, revision: int) -> Setup:
        if cached := self._cache.get(revision):
            return cached
        row = await self._database.one("SELECT body FROM setups WHERE revision = %(r)s", {"r": revision})
        return self._remember(row["body"])

    def _remember(self, body: object) -> Setup:
        setup = Setup.model_validate(body)
        self._cache[setup.revision] = setup
        if len(self._cache) > CACHED_REVISIONS:
            del self._cache[next(iter(self._cache))]
        return setup
