-- A campaign's input holds a copy of its claims, so a set can be deleted without changing past results.
CREATE TABLE claim_sets (
    id       uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    name     text NOT NULL,
    built_in boolean NOT NULL,
    claims   integer NOT NULL,
    sources  jsonb NOT NULL,
    UNIQUE (name, built_in)
);

CREATE TABLE checker_campaigns (
    id                 uuid PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    model              text NOT NULL,
    temperature        double precision,
    prompts            jsonb NOT NULL,
    claims             integer NOT NULL,
    one_off            boolean NOT NULL, -- its claims came with the request, so it makes no record
    estimated_cost_usd numeric
);

CREATE TABLE checker_trials (
    campaign_id uuid NOT NULL REFERENCES checker_campaigns ON DELETE CASCADE,
    position    integer NOT NULL,
    step        text NOT NULL, -- the key of its batch in the journal
    trial       jsonb,         -- null after a technical failure
    PRIMARY KEY (campaign_id, position)
);
