-- The router replaces `mode` with its choice, so history could not find the runs that left the choice to it.
ALTER TABLE runs ADD automatic boolean NOT NULL DEFAULT false;
UPDATE runs r SET automatic = true
FROM jobs j WHERE j.id = r.id AND coalesce(j.input #>> '{request,mode}', 'auto') = 'auto';
CREATE INDEX ON runs (account_id, created_at) WHERE automatic;

-- What analytics can no longer count. A row names no account and no run. Its time is cut to the quarter
-- of an hour, which places it in the right day in every time zone.
CREATE TABLE deleted_runs (
    created_at         timestamptz NOT NULL,
    cost_usd           numeric NOT NULL,
    unknown_cost_calls integer NOT NULL
);
CREATE INDEX ON deleted_runs (created_at);

CREATE FUNCTION count_deleted_run() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO deleted_runs
    VALUES (date_bin('15 minutes', OLD.created_at, 'epoch'), OLD.cost_usd, OLD.unknown_cost_calls);
    RETURN NULL;
END $$;
CREATE TRIGGER deleted_run_counted AFTER DELETE ON jobs
    FOR EACH ROW WHEN (OLD.kind = 'run') EXECUTE FUNCTION count_deleted_run();

-- A run and its verdicts keep the names that the agents had when it started.
CREATE TABLE agent_renamings (
    pipeline_id uuid NOT NULL REFERENCES pipelines ON DELETE CASCADE,
    created_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    names       jsonb NOT NULL -- from the old name to the new one; to null if another agent took it
);
CREATE INDEX ON agent_renamings (pipeline_id);
