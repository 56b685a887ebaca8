-- In the database, so that replicas share it and a backup holds it. The gateway makes it at first use.
CREATE TABLE signing_key (
    single      boolean PRIMARY KEY DEFAULT true CHECK (single),
    private_key bytea NOT NULL CHECK (length(private_key) = 32),
    created_at  timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE approvals (
    run_id        uuid PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    inputs_digest text NOT NULL, -- of the conclusion that was approved; a later one is not
    body          jsonb NOT NULL
);

CREATE TABLE run_shares (
    run_id     uuid NOT NULL REFERENCES runs ON DELETE CASCADE,
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (run_id, account_id)
);
CREATE INDEX ON run_shares (account_id, created_at);

CREATE TABLE correction_decisions (
    run_id        uuid NOT NULL REFERENCES runs ON DELETE CASCADE,
    correction_id text NOT NULL,
    decision      text NOT NULL CHECK (decision IN ('accepted', 'rejected')),
    PRIMARY KEY (run_id, correction_id)
);
