-- Signing in -----------------------------------------------------------------------------------

ALTER TABLE accounts
    ADD email_verified boolean NOT NULL DEFAULT false, -- by the operator or by an identity provider
    ADD is_first_admin boolean NOT NULL DEFAULT false; -- holds CONCLAVE_ADMIN_KEY, whatever its address

CREATE TABLE passwords (
    account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    hash       text NOT NULL
);

CREATE TABLE identities (
    issuer     text NOT NULL,
    subject    text NOT NULL,
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (issuer, subject)
);
CREATE INDEX ON identities (account_id);

CREATE TABLE sign_ins (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    digest     bytea NOT NULL UNIQUE,
    user_agent text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON sign_ins (account_id);
CREATE INDEX ON sign_ins (expires_at);

CREATE TABLE links (
    account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE, -- a new link voids the last
    digest     bytea NOT NULL UNIQUE,
    purpose    text NOT NULL CHECK (purpose IN ('first_admin', 'sign_in', 'reset')),
    expires_at timestamptz NOT NULL
);

-- Administration -------------------------------------------------------------------------------

-- People appear by reference only, so that nothing here outlives their account.
CREATE TABLE audit_log (
    id         bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    actor_id   uuid REFERENCES accounts ON DELETE SET NULL,
    action     text NOT NULL,
    subject    text NOT NULL,
    account_id uuid REFERENCES accounts ON DELETE SET NULL,
    changes    jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE connection_tests (
    kind       text NOT NULL,
    started_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

-- Money stays spent when its run is deleted, so it has a ledger of its own. Workers only append, which
-- makes none of them wait for another; the gateway folds the rows by day. `account_id` has no foreign
-- key, which would have every call lock its account.
CREATE TABLE spend (
    day                date NOT NULL,
    account_id         uuid,
    role               text NOT NULL,
    model              text NOT NULL,
    cost_usd           numeric NOT NULL,
    calls              integer NOT NULL,
    unknown_cost_calls integer NOT NULL
);

-- Each folded row counts in both. Crossing accounts with models would take about ten times the rows.
CREATE TABLE spend_by_model (LIKE spend, UNIQUE (day, role, model));
ALTER TABLE spend_by_model DROP account_id;
CREATE TABLE spend_by_account (LIKE spend, UNIQUE (day, account_id));
ALTER TABLE spend_by_account DROP role, DROP model;

-- NEW is null for a call deleted in flight, whose cost will never be known.
CREATE FUNCTION add_call_to_spend() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO spend VALUES (
        (OLD.started_at AT TIME ZONE 'UTC')::date,
        (SELECT account_id FROM jobs WHERE id = OLD.job_id),
        OLD.role,
        coalesce(NEW.served_model, OLD.model),
        coalesce(NEW.cost_usd, 0) - coalesce(OLD.cost_usd, 0),
        (OLD.status = 'open')::integer,
        (NEW.cost_usd IS NULL)::integer - (OLD.status <> 'open' AND OLD.cost_usd IS NULL)::integer
    );
    RETURN NULL;
END $$;
CREATE TRIGGER call_charged AFTER UPDATE OF status, cost_usd ON calls
    FOR EACH ROW WHEN (NEW.status <> 'open') EXECUTE FUNCTION add_call_to_spend();
CREATE TRIGGER call_abandoned AFTER DELETE ON calls
    FOR EACH ROW WHEN (OLD.status = 'open') EXECUTE FUNCTION add_call_to_spend();

-- History --------------------------------------------------------------------------------------

-- Without case or accents, and with one kind of apostrophe, whatever the database's locale.
CREATE FUNCTION searchable(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN replace(replace(
    lower(translate(regexp_replace(normalize($1, NFKD), '[\u0300-\u036f]', '', 'g'), '’ŒÆ', '''œæ')),
    'œ', 'oe'), 'æ', 'ae');

ALTER TABLE runs ADD search_text text NOT NULL GENERATED ALWAYS AS (searchable(question)) STORED;
ALTER TABLE conversations ADD search_text text NOT NULL GENERATED ALWAYS AS (searchable(title)) STORED;

-- Filters on a status or mode that an account has seldom met.
CREATE INDEX ON jobs (account_id, status) WHERE status <> 'completed';
CREATE INDEX ON runs (account_id, mode, created_at);
