-- Questions that arrive as events, and the outbox of their answers.

CREATE TABLE event_settings (
    account_id      uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    answer_topic    text CHECK (answer_topic ~ '^[A-Za-z0-9._-]{1,249}$'),
    daily_limit_usd numeric CHECK (daily_limit_usd >= 0)
);

-- Outlives its run, so that a question delivered again never starts a second one.
CREATE TABLE questions (
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    source     text NOT NULL,
    id         text NOT NULL,
    run_id     uuid NOT NULL UNIQUE,
    PRIMARY KEY (account_id, source, id)
);

CREATE TABLE answers_outbox (
    event_id    text PRIMARY KEY,
    account_id  uuid, -- no foreign key: a row is also written while its account is being deleted
    source      text NOT NULL,
    question_id text NOT NULL,
    run_id      uuid,
    refusal     jsonb,
    traceparent text,
    sends       integer NOT NULL DEFAULT 0,
    due_at      timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON answers_outbox (due_at);

-- A trigger, so that no way of ending a run can forget its answer.
CREATE FUNCTION queue_answer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO answers_outbox (event_id, account_id, source, question_id, run_id, traceparent)
    SELECT OLD.id || '/' || (OLD.endings + 1), account_id, source, id, run_id, OLD.traceparent
    FROM questions WHERE run_id = OLD.id
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE TRIGGER run_ended AFTER UPDATE OF status ON jobs FOR EACH ROW
    WHEN (OLD.status = 'running' AND NEW.status <> 'running') EXECUTE FUNCTION queue_answer();
CREATE TRIGGER run_deleted AFTER DELETE ON jobs FOR EACH ROW
    WHEN (OLD.status = 'running') EXECUTE FUNCTION queue_answer();
