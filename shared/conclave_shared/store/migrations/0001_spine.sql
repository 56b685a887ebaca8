-- Accounts -------------------------------------------------------------------------------------

CREATE TABLE accounts (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    email           text NOT NULL UNIQUE CHECK (email = lower(email)),
    name            text NOT NULL DEFAULT '',
    status          text NOT NULL CHECK (status IN ('pending', 'approved', 'suspended')),
    is_admin        boolean NOT NULL DEFAULT false,
    events_enabled  boolean NOT NULL DEFAULT false,
    default_pack    text NOT NULL DEFAULT 'general',
    blocked_domains text[] NOT NULL DEFAULT '{}' CHECK (cardinality(blocked_domains) <= 500),
    created_at      timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE api_keys (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name       text NOT NULL,
    hint       text NOT NULL,
    digest     bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now(),
    revoked_at timestamptz
);
CREATE INDEX ON api_keys (account_id);

-- What shapes a call ---------------------------------------------------------------------------

CREATE TABLE models (
    id        text PRIMARY KEY,
    server    text NOT NULL,
    spec      jsonb NOT NULL,
    active    boolean NOT NULL DEFAULT false,
    listed    boolean NOT NULL DEFAULT true, -- false once it has left its server's catalogue
    synced_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE role_assignments (
    role        text PRIMARY KEY,
    model       text REFERENCES models,
    fallbacks   text[] NOT NULL DEFAULT '{}' CHECK (cardinality(fallbacks) <= 4),
    temperature double precision CHECK (temperature BETWEEN 0 AND 2)
);

CREATE TABLE prompts (
    name          text PRIMARY KEY,
    service       text NOT NULL,
    placeholders  text[] NOT NULL,
    output_schema json -- not jsonb, which would reorder its properties
);

CREATE TABLE prompt_versions (
    name        text NOT NULL REFERENCES prompts,
    version     integer NOT NULL,
    origin      text NOT NULL CHECK (origin IN ('reference', 'override')),
    body        text NOT NULL CHECK (length(body) BETWEEN 1 AND 50000),
    temperature double precision CHECK (temperature BETWEEN 0 AND 2),
    fingerprint text NOT NULL,
    active      boolean NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (name, version)
);
CREATE UNIQUE INDEX ON prompt_versions (name) WHERE active;

CREATE TABLE packs (
    id   text PRIMARY KEY,
    body jsonb NOT NULL
);
INSERT INTO packs VALUES ('general', '{"id": "general", "name": "Généraliste"}');
ALTER TABLE accounts ADD FOREIGN KEY (default_pack) REFERENCES packs ON DELETE SET DEFAULT;

CREATE TABLE search_settings (
    single                boolean PRIMARY KEY DEFAULT true CHECK (single),
    enabled               boolean NOT NULL DEFAULT true,
    results_per_query     integer NOT NULL DEFAULT 8 CHECK (results_per_query BETWEEN 1 AND 15),
    characters_per_source integer NOT NULL DEFAULT 1500 CHECK (characters_per_source BETWEEN 500 AND 8000),
    primary_publishers    text[] NOT NULL CHECK (cardinality(primary_publishers) <= 200),
    blocked_domains       text[] NOT NULL DEFAULT '{}' CHECK (cardinality(blocked_domains) <= 1000)
);
INSERT INTO search_settings (primary_publishers) VALUES (
    '{legifrance.gouv.fr,service-public.gouv.fr,vie-publique.fr,insee.fr,banque-france.fr,europa.eu,oecd.org,who.int}'
);

CREATE TABLE model_settings (
    single          boolean PRIMARY KEY DEFAULT true CHECK (single),
    data_collection text NOT NULL DEFAULT 'deny' CHECK (data_collection IN ('allow', 'deny')),
    embedding_model text REFERENCES models,
    panel_size      integer NOT NULL DEFAULT 3 CHECK (panel_size BETWEEN 2 AND 5),
    page_budget     integer NOT NULL DEFAULT 60 CHECK (page_budget BETWEEN 6 AND 500)
);
INSERT INTO model_settings DEFAULT VALUES;

-- Any change above opens a new revision. The first job to use one copies it into `setups`.
CREATE TABLE setup_revision (
    single   boolean PRIMARY KEY DEFAULT true CHECK (single),
    revision bigint NOT NULL DEFAULT 1
);
INSERT INTO setup_revision DEFAULT VALUES;

CREATE FUNCTION open_setup_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE setup_revision SET revision = revision + 1;
    RETURN NULL;
END $$;

DO $$
DECLARE watched text;
BEGIN
    FOREACH watched IN ARRAY
        '{models,role_assignments,prompt_versions,packs,search_settings,model_settings}'::text[]
    LOOP
        EXECUTE format(
            'CREATE TRIGGER setup_changed BEFORE INSERT OR UPDATE OR DELETE ON %I
             FOR EACH STATEMENT EXECUTE FUNCTION open_setup_revision()', watched);
    END LOOP;
END $$;

CREATE TABLE setups (
    revision bigint PRIMARY KEY,
    body     jsonb NOT NULL
);

-- Jobs -----------------------------------------------------------------------------------------

CREATE TABLE jobs (
    id                 uuid PRIMARY KEY,
    kind               text NOT NULL,
    account_id         uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    status             text NOT NULL DEFAULT 'running'
                       CHECK (status IN ('running', 'completed', 'partial', 'failed', 'interrupted')),
    input              jsonb NOT NULL,
    setup_revision     bigint NOT NULL,
    models_revision    bigint NOT NULL, -- moves when a user resumes a failed job
    max_cost_usd       numeric CHECK (max_cost_usd >= 0),
    cost_usd           numeric NOT NULL DEFAULT 0, -- this and the next follow `calls`, by trigger
    unknown_cost_calls integer NOT NULL DEFAULT 0,
    failure            jsonb,
    traceparent        text,
    endings            integer NOT NULL DEFAULT 0, -- a resumed job ends more than once
    duration_ms        bigint NOT NULL DEFAULT 0,  -- the time between an ending and a resume is left out
    created_at         timestamptz NOT NULL DEFAULT clock_timestamp(),
    started_at         timestamptz NOT NULL DEFAULT clock_timestamp(),
    finished_at        timestamptz
) WITH (fillfactor = 80);
CREATE INDEX ON jobs (account_id, created_at);
CREATE INDEX ON jobs (created_at) INCLUDE (id, kind);

CREATE TABLE job_waits (
    job_id     uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    awaited_id uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    PRIMARY KEY (job_id, awaited_id)
);
CREATE INDEX ON job_waits (awaited_id);

CREATE TABLE stages (
    job_id      uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    name        text NOT NULL,
    account_id  uuid NOT NULL,
    lane        text NOT NULL,
    event       text NOT NULL,
    state       text NOT NULL
                CHECK (state IN ('waiting', 'pending', 'ready', 'running', 'done', 'halted')),
    token       bigint NOT NULL DEFAULT 0, -- the fence: only grows
    holder      bigint,                    -- the token that the lease was granted with
    lease_until timestamptz,
    crashes     integer NOT NULL DEFAULT 0,
    resumed     boolean NOT NULL DEFAULT false,
    sends       integer NOT NULL DEFAULT 1,
    sent_at     timestamptz NOT NULL DEFAULT now(),
    queued_at   timestamptz NOT NULL DEFAULT clock_timestamp(),
    progress    jsonb,
    output      jsonb,
    diagnostics jsonb NOT NULL DEFAULT '[]',
    PRIMARY KEY (job_id, name)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
CREATE INDEX stages_unfinished ON stages (state, name, lane)
    WHERE state IN ('waiting', 'pending', 'ready', 'running');
CREATE INDEX stages_held ON stages (name) WHERE holder IS NOT NULL;

CREATE TABLE heartbeats (
    stage   text PRIMARY KEY,
    seen_at timestamptz NOT NULL
);

CREATE TABLE steps (
    job_id  uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    stage   text NOT NULL,
    key     text NOT NULL,
    writer  uuid NOT NULL, -- the call that produced it, if any
    outcome jsonb NOT NULL,
    PRIMARY KEY (job_id, stage, key)
);

CREATE TABLE calls (
    id               uuid PRIMARY KEY,
    job_id           uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    stage            text NOT NULL,
    step             text NOT NULL,
    kind             text NOT NULL,
    role             text NOT NULL,
    model            text NOT NULL,
    streamed         boolean NOT NULL,
    request          jsonb NOT NULL,
    status           text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'ok', 'error', 'lost')),
    reply            text,
    error            jsonb,
    served_model     text,
    generation_id    text,
    finish_reason    text,
    input_tokens     bigint,
    output_tokens    bigint,
    reasoning_tokens bigint,
    cached_tokens    bigint,
    cost_usd         numeric,
    started_at       timestamptz NOT NULL DEFAULT clock_timestamp(),
    duration_ms      bigint
);
CREATE INDEX ON calls (job_id);

CREATE FUNCTION add_call_to_job() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE jobs SET
        cost_usd = cost_usd + coalesce(NEW.cost_usd, 0) - coalesce(OLD.cost_usd, 0),
        unknown_cost_calls = unknown_cost_calls
            + (NEW.status <> 'open' AND NEW.cost_usd IS NULL)::integer
            - (OLD.status <> 'open' AND OLD.cost_usd IS NULL)::integer
    WHERE id = NEW.job_id;
    RETURN NULL;
END $$;
CREATE TRIGGER call_closed AFTER UPDATE OF status, cost_usd ON calls
    FOR EACH ROW EXECUTE FUNCTION add_call_to_job();

-- Runs and documents ---------------------------------------------------------------------------

CREATE TABLE conversations (
    id         uuid PRIMARY KEY,
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    title      text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON conversations (account_id, updated_at);

CREATE TABLE runs (
    id              uuid PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    account_id      uuid NOT NULL,
    conversation_id uuid NOT NULL REFERENCES conversations DEFERRABLE INITIALLY DEFERRED,
    question        text NOT NULL,
    mode            text NOT NULL, -- as requested, then as routed
    verdict         text,          -- of the latest audit; this and the next are set by the consolidator
    score           integer,
    idempotency_key text,
    request_digest  text NOT NULL,
    created_at      timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE UNIQUE INDEX ON runs (account_id, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX ON runs (account_id, created_at);
CREATE INDEX ON runs (conversation_id, created_at);

CREATE TABLE feedback (
    run_id     uuid PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    rating     text NOT NULL CHECK (rating IN ('up', 'down')),
    reason     text CHECK (
        reason IN ('factual_error', 'off_topic', 'incomplete', 'too_long', 'badly_arbitrated')
    ),
    comment    text NOT NULL DEFAULT '',
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE documents (
    id         uuid PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    account_id uuid NOT NULL,
    name       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON documents (account_id, created_at);

CREATE TABLE document_pages (
    document_id uuid NOT NULL REFERENCES documents ON DELETE CASCADE,
    page        integer NOT NULL CHECK (page >= 1),
    text        text NOT NULL,
    PRIMARY KEY (document_id, page)
);
