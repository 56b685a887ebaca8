ALTER TABLE documents
    ADD size_bytes bigint NOT NULL DEFAULT 0,
    ADD page_count integer; -- set together with the pages and the index

ALTER TABLE document_pages
    ADD origin text NOT NULL DEFAULT 'text' CHECK (origin IN ('text', 'estimated', 'ocr', 'unread'));

-- The original file, in parts, so that the gateway never holds it whole.
CREATE TABLE document_files (
    document_id uuid NOT NULL REFERENCES documents ON DELETE CASCADE,
    part        integer NOT NULL,
    data        bytea NOT NULL,
    PRIMARY KEY (document_id, part)
);

CREATE TABLE document_indexes (
    document_id uuid PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    word_index  bytea NOT NULL,
    headings    jsonb NOT NULL, -- the file's own bookmarks or heading styles
    outline     jsonb           -- with the map; null until a reading needs it
);

-- One job for each document and model. It outlives the document, since its calls are part of the spend.
CREATE TABLE document_embeddings (
    job_id      uuid PRIMARY KEY REFERENCES jobs ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    document_id uuid NOT NULL REFERENCES documents ON DELETE CASCADE,
    model       text NOT NULL,
    UNIQUE (document_id, model)
);

CREATE TABLE document_vectors (
    job_id  uuid NOT NULL REFERENCES document_embeddings ON DELETE CASCADE,
    batch   integer NOT NULL,
    pages   integer[] NOT NULL, -- from 0, one for each vector
    vectors bytea NOT NULL,     -- unit vectors of little-endian half floats
    PRIMARY KEY (job_id, batch)
);

-- Compressing these costs seconds and saves little.
ALTER TABLE document_files ALTER data SET STORAGE EXTERNAL;
ALTER TABLE document_indexes ALTER word_index SET STORAGE EXTERNAL;
ALTER TABLE document_vectors ALTER vectors SET STORAGE EXTERNAL;
