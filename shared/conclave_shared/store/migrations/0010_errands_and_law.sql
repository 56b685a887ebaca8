-- An errand is a job that a stage of another job asked for. It goes when that job goes.
ALTER TABLE jobs ADD parent_id uuid REFERENCES jobs ON DELETE CASCADE;
CREATE INDEX ON jobs (parent_id) WHERE parent_id IS NOT NULL;

-- The local copy of codes.
CREATE TABLE law_codes (
    title     text PRIMARY KEY,
    copy_date date NOT NULL,    -- the day on which this was the law
    whole     boolean NOT NULL, -- only then does a missing article prove anything
    articles  integer NOT NULL
);

CREATE TABLE law_articles (
    code   text NOT NULL REFERENCES law_codes ON DELETE CASCADE,
    key    text NOT NULL, -- the number, whatever its spelling
    number text NOT NULL,
    url    text NOT NULL,
    state  text NOT NULL,
    start  date,
    "end"  date,
    text   text NOT NULL,
    words  tsvector NOT NULL GENERATED ALWAYS AS (to_tsvector('french', searchable(left(text, 100000)))) STORED,
    PRIMARY KEY (code, key)
);
CREATE INDEX ON law_articles USING gin (words);
