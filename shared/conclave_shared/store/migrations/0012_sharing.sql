-- Limits. Null is no limit, or for an account the instance's default ---------------------------

CREATE TABLE instance_limits (
    single                  boolean PRIMARY KEY DEFAULT true CHECK (single),
    daily_usd               numeric CHECK (daily_usd >= 0),
    monthly_usd             numeric CHECK (monthly_usd >= 0),
    account_daily_usd       numeric CHECK (account_daily_usd >= 0),
    account_monthly_usd     numeric CHECK (account_monthly_usd >= 0),
    account_storage_mb      integer CHECK (account_storage_mb >= 0),
    run_retention_days      integer CHECK (run_retention_days >= 1),
    document_retention_days integer CHECK (document_retention_days >= 1)
);
INSERT INTO instance_limits DEFAULT VALUES;

ALTER TABLE accounts
    ADD daily_usd   numeric CHECK (daily_usd >= 0),
    ADD monthly_usd numeric CHECK (monthly_usd >= 0),
    ADD storage_mb  integer CHECK (storage_mb >= 0);

-- The daily limit on Kafka questions becomes the account's budget, on every way in.
UPDATE accounts a SET daily_usd = e.daily_limit_usd FROM event_settings e WHERE e.account_id = a.id;
ALTER TABLE event_settings DROP daily_limit_usd;

-- The budgets that each account is under.
CREATE VIEW budgets AS
SELECT a.id AS account_id, b.* FROM accounts a, instance_limits i, LATERAL (VALUES
    ('account', 'day', coalesce(a.daily_usd, i.account_daily_usd)),
    ('account', 'month', coalesce(a.monthly_usd, i.account_monthly_usd)),
    ('instance', 'day', i.daily_usd),
    ('instance', 'month', i.monthly_usd)
) b (scope, period, limit_usd)
WHERE b.limit_usd IS NOT NULL;

-- From the ledger, which deleting a run leaves as it is. A null account is the whole instance.
CREATE FUNCTION spent_usd(account uuid, period text) RETURNS numeric LANGUAGE sql STABLE
RETURN (
    SELECT coalesce(sum(cost_usd), 0) FROM (
        SELECT day, account_id, cost_usd FROM spend_by_account
        UNION ALL SELECT day, account_id, cost_usd FROM spend
    ) ledger
    WHERE day >= date_trunc(period, now() AT TIME ZONE 'UTC')::date
      AND (account IS NULL OR account_id = account)
);

-- A budget that the account has used up, or null.
CREATE FUNCTION exhausted_budget(account uuid) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT jsonb_build_object('scope', scope, 'period', period, 'limit_usd', limit_usd::text)
        FROM budgets WHERE account_id = account
            AND spent_usd(CASE scope WHEN 'account' THEN account END, period) >= limit_usd
        ORDER BY period DESC LIMIT 1
    );
END $$;

-- Reserving ------------------------------------------------------------------------------------

ALTER TABLE calls ADD reserved_usd numeric; -- null unless a limit applied
CREATE INDEX calls_reserved ON calls (job_id) WHERE status = 'open' AND reserved_usd IS NOT NULL;

-- Whether a call may start: {"reserved_usd": ...}, {"wait": true} while calls in flight might use up a
-- limit, or {"exhausted": ...}. Its locks last until the call's row is committed, and each of its
-- statements sees the rows of those who held them before. An errand shares its parent's limit.
CREATE FUNCTION reserve_call(job uuid, call_id uuid, call_role text, call_model text, estimate_usd numeric)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    root record;
    tightest record;
    dearest_usd numeric;
BEGIN
    IF EXISTS (SELECT FROM calls WHERE id = call_id) THEN
        RETURN '{}';
    END IF;
    SELECT id, account_id, max_cost_usd INTO root FROM jobs
    WHERE id = (SELECT coalesce(parent_id, id) FROM jobs WHERE id = job);
    IF EXISTS (SELECT FROM instance_limits WHERE coalesce(daily_usd, monthly_usd) IS NOT NULL) THEN
        PERFORM pg_advisory_xact_lock(hashtext('conclave.budget'));
    END IF;
    PERFORM pg_advisory_xact_lock(hashtext('conclave.budget'), hashtext(root.account_id::text));

    WITH reserved AS MATERIALIZED (
        SELECT j.account_id, coalesce(j.parent_id, j.id) AS root_id, c.reserved_usd
        FROM calls c JOIN jobs j ON j.id = c.job_id WHERE c.status = 'open' AND c.reserved_usd IS NOT NULL
    ), standing (scope, period, limit_usd, spent, held) AS MATERIALIZED (
        SELECT 'job', NULL, root.max_cost_usd,
            (SELECT sum(cost_usd) FROM jobs WHERE id = root.id OR parent_id = root.id),
            (SELECT coalesce(sum(reserved_usd), 0) FROM reserved WHERE root_id = root.id)
        WHERE root.max_cost_usd IS NOT NULL
        UNION ALL
        SELECT scope, period, limit_usd,
            spent_usd(CASE scope WHEN 'account' THEN b.account_id END, period),
            (SELECT coalesce(sum(reserved_usd), 0) FROM reserved r
             WHERE scope = 'instance' OR r.account_id = b.account_id)
        FROM budgets b WHERE b.account_id = root.account_id
    )
    SELECT * INTO tightest FROM standing WHERE spent + held >= limit_usd
    ORDER BY spent >= limit_usd DESC, period DESC LIMIT 1;
    IF tightest.spent >= tightest.limit_usd THEN
        RETURN jsonb_build_object('exhausted', jsonb_build_object(
            'scope', tightest.scope, 'period', tightest.period, 'limit_usd', tightest.limit_usd::text));
    ELSIF FOUND THEN
        RETURN '{"wait": true}';
    END IF;

    -- A catalogue's prices may be missing or wrong, so the dearest call of the kind counts too: among the
    -- job's own if it has a limit, else among the latest. The first of its kind reserves a dollar.
    SELECT max(coalesce(cost_usd, 0)) INTO dearest_usd FROM calls
    WHERE job_id = job AND role = call_role AND model = call_model AND status = 'ok';
    IF dearest_usd IS NULL AND root.max_cost_usd IS NULL THEN
        SELECT max(coalesce(cost_usd, 0)) INTO dearest_usd
        FROM (SELECT role, model, status, cost_usd FROM calls ORDER BY started_at DESC LIMIT 200) latest
        WHERE role = call_role AND model = call_model AND status = 'ok';
    END IF;
    RETURN jsonb_build_object('reserved_usd', greatest(estimate_usd, coalesce(dearest_usd, 1)));
END $$;

-- Waiting and completing -----------------------------------------------------------------------

ALTER TABLE stages
    ADD waits_for text,   -- what a running stage's calls wait for
    ADD missing   text[]; -- the steps that it went on without; null if it lacks nothing

ALTER TABLE jobs ADD earlier jsonb; -- while a partial job is being completed, its stages as they were

-- A refused file can never be read, so its bytes go. A trigger, since any process may end its job.
-- One that only lacked an analyst is kept, since resuming a run has it read after all.
CREATE FUNCTION drop_refused_file() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM document_files WHERE document_id = NEW.id;
    RETURN NULL;
END $$;
CREATE TRIGGER file_refused AFTER UPDATE OF status ON jobs FOR EACH ROW
    WHEN (NEW.status = 'failed' AND NEW.kind = 'document' AND NEW.failure ->> 'code' <> 'no_worker')
    EXECUTE FUNCTION drop_refused_file();
