-- A row never changes: editing or deleting a case retires it, so that past campaigns keep what they ran.
CREATE TABLE calibration_cases (
    id       uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    name     text NOT NULL,
    built_in boolean NOT NULL,
    retired  boolean NOT NULL DEFAULT false,
    pattern  text NOT NULL GENERATED ALWAYS AS (body->>'pattern') STORED,
    domain   text NOT NULL GENERATED ALWAYS AS (body->>'domain') STORED,
    body     jsonb NOT NULL
);
CREATE UNIQUE INDEX ON calibration_cases (name, built_in) WHERE NOT retired;

CREATE TABLE campaigns (
    id                 uuid PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    model              text NOT NULL,
    temperature        double precision,
    prompts            jsonb NOT NULL,
    case_ids           uuid[] NOT NULL,
    estimated_cost_usd numeric
);

CREATE TABLE trials (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    case_id     uuid NOT NULL REFERENCES calibration_cases,
    number      integer NOT NULL,
    step        text NOT NULL, -- its key in the journal
    audit       jsonb,
    grade       jsonb,
    failure     jsonb,
    PRIMARY KEY (campaign_id, case_id, number),
    CHECK ((grade IS NULL) = (failure IS NOT NULL))
);

-- Analytics add up a window's calls from this index alone.
CREATE INDEX calls_by_time ON calls (started_at) INCLUDE (job_id, model, served_model, status, cost_usd);
