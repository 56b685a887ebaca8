CREATE TABLE pipelines (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    body       jsonb NOT NULL
);
CREATE INDEX ON pipelines (account_id);

-- The annotations themselves are in the output of the run's roles stage.
CREATE TABLE annotation_verdicts (
    run_id        uuid NOT NULL REFERENCES runs ON DELETE CASCADE,
    annotation_id text NOT NULL,
    verdict       text NOT NULL CHECK (verdict IN ('accepted', 'rejected')),
    agents        text[] NOT NULL, -- copied, so that counting precision reads no markup
    PRIMARY KEY (run_id, annotation_id)
);
