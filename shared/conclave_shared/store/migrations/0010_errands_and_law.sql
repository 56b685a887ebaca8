-- An errand is a job that a stage of another job asked for. It goes when that job goes.
ALTER TABLE jobs ADD parent_id uuid REFERENCES jobs ON DELETE CASCADE;
CREATE INDEX ON jobs (parent_id) WHERE parent_id IS NOT NULL;
