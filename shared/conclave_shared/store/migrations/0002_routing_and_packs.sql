-- Every run looks for a preview of its question, however many runs its account has.
CREATE INDEX route_previews ON jobs (account_id, created_at) WHERE kind = 'route_preview';

-- A bundled pack is installed once, so that an administrator's edit or deletion stands.
CREATE TABLE bundled_packs (
    id text PRIMARY KEY
);
