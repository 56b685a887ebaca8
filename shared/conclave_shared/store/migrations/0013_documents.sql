ALTER TABLE document_pages
    ADD label text,  -- the number printed on the page, or the name of its sheet or attachment
    ADD scan  jsonb; -- where OCR found its words

ALTER TABLE documents
    ADD reader_version integer NOT NULL DEFAULT 1,
    ADD reread_as      uuid REFERENCES documents ON DELETE SET NULL; -- the same file, read again
CREATE INDEX ON documents (reread_as) WHERE reread_as IS NOT NULL;

-- The journal of OCR: each page as soon as it is read, until its document is stored.
CREATE TABLE recognised_pages (
    document_id uuid NOT NULL REFERENCES documents ON DELETE CASCADE,
    page        integer NOT NULL,
    content     jsonb, -- null for a page that stopped the reader
    PRIMARY KEY (document_id, page)
);
