ALTER TABLE role_assignments
    ADD effort text CHECK (effort IN ('none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'));

ALTER TABLE model_settings ADD zdr boolean NOT NULL DEFAULT false;

-- A signed-in person's trip to an identity provider, to join it to their account.
CREATE TABLE join_attempts (
    account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE, -- a new attempt voids the last
    digest     bytea NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
);
