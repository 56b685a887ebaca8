-- The organisation's Word template. There is one row at most.
CREATE TABLE note_template (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    name text NOT NULL,
    data bytea NOT NULL,
    uploaded_at timestamptz NOT NULL DEFAULT now()
);
