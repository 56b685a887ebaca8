-- Memory -----------------------------------------------------------------------------------------

ALTER TABLE accounts ADD instructions text NOT NULL DEFAULT '';

-- Set on a rerun: when its question was first asked.
ALTER TABLE runs ADD first_asked_at timestamptz;

-- `digest` names the exchanges summarised, so a summary stops serving once one of them is deleted.
CREATE TABLE thread_summaries (
    run_id     uuid PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    account_id uuid NOT NULL,
    digest     text NOT NULL,
    summary    text NOT NULL
);
CREATE INDEX ON thread_summaries (account_id, digest);

-- Libraries --------------------------------------------------------------------------------------

CREATE TABLE libraries (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name       text NOT NULL,
    everyone   text CHECK (everyone IN ('reader', 'editor')),
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE UNIQUE INDEX ON libraries (account_id, lower(name));

CREATE TABLE library_shares (
    library_id uuid NOT NULL REFERENCES libraries ON DELETE CASCADE,
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    role       text NOT NULL CHECK (role IN ('reader', 'editor')),
    PRIMARY KEY (library_id, account_id)
);
CREATE INDEX ON library_shares (account_id);

-- The one definition of who may do what. Null for a stranger.
CREATE FUNCTION library_role(library uuid, account uuid) RETURNS text LANGUAGE sql STABLE STRICT AS $$
    SELECT CASE WHEN l.account_id = account THEN 'owner'
                WHEN 'editor' IN (l.everyone, s.role) THEN 'editor'
                ELSE coalesce(s.role, l.everyone) END
    FROM libraries l LEFT JOIN library_shares s ON s.library_id = l.id AND s.account_id = account
    WHERE l.id = library
$$;

-- A library's document belongs to the library's owner. Its job has no stage: a batch does the work.
ALTER TABLE documents
    ADD library_id  uuid REFERENCES libraries ON DELETE CASCADE,
    ADD digest      text,  -- SHA-256 of the file; null once sending it again is worth a try
    ADD batch_id    uuid,
    ADD searchable  boolean NOT NULL DEFAULT false,
    ADD replaced_by uuid REFERENCES documents ON DELETE SET NULL; -- it goes once that one is searchable
CREATE INDEX ON documents (library_id, digest) WHERE library_id IS NOT NULL;
CREATE INDEX ON documents (library_id) INCLUDE (id) WHERE searchable;
CREATE INDEX ON documents (batch_id) WHERE batch_id IS NOT NULL;
CREATE INDEX ON documents (replaced_by) WHERE replaced_by IS NOT NULL;

-- Several paths lead to one document when their files are the same.
CREATE TABLE library_paths (
    library_id  uuid NOT NULL REFERENCES libraries ON DELETE CASCADE,
    path        text NOT NULL,
    document_id uuid NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (library_id, path)
);
CREATE INDEX ON library_paths (document_id);

-- What each analyst builds its own index from.
CREATE TABLE library_terms (
    document_id uuid NOT NULL REFERENCES documents ON DELETE CASCADE,
    version     integer NOT NULL, -- of the way in which words become terms
    page        integer NOT NULL,
    language    text NOT NULL,
    stems       text NOT NULL,
    loose       text NOT NULL,
    lead        text NOT NULL,
    PRIMARY KEY (document_id, page)
);

CREATE TABLE library_vectors (
    document_id uuid NOT NULL REFERENCES documents ON DELETE CASCADE,
    model       text NOT NULL,
    page        integer NOT NULL,
    centre      bytea NOT NULL, -- the mean of `vectors`
    vectors     bytea NOT NULL, -- one for each passage: unit vectors of little-endian half floats
    PRIMARY KEY (document_id, model, page)
);
ALTER TABLE library_vectors ALTER centre SET STORAGE EXTERNAL, ALTER vectors SET STORAGE EXTERNAL;

CREATE TABLE library_embedded (
    document_id uuid NOT NULL REFERENCES documents ON DELETE CASCADE,
    model       text NOT NULL,
    library_id  uuid NOT NULL,
    PRIMARY KEY (document_id, model)
);
CREATE INDEX ON library_embedded (library_id, model) INCLUDE (document_id);

CREATE TABLE library_jobs (
    job_id     uuid PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    library_id uuid NOT NULL REFERENCES libraries ON DELETE CASCADE
);
CREATE INDEX ON library_jobs (library_id);

-- The sweeper can end a batch too. Its documents must then not look busy for ever.
CREATE FUNCTION refuse_rest_of_batch() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    WITH rest AS (
        UPDATE jobs SET status = 'failed', failure = NEW.failure, finished_at = clock_timestamp()
        WHERE status = 'running' AND id IN (SELECT id FROM documents WHERE batch_id = NEW.id)
        RETURNING id
    ), files AS (
        DELETE FROM document_files WHERE document_id IN (SELECT id FROM rest)
    )
    UPDATE documents SET digest = NULL WHERE id IN (SELECT id FROM rest);
    RETURN NULL;
END $$;
CREATE TRIGGER library_batch_failed AFTER UPDATE OF status ON jobs
    FOR EACH ROW WHEN (NEW.kind = 'library_batch' AND NEW.status = 'failed')
    EXECUTE FUNCTION refuse_rest_of_batch();
