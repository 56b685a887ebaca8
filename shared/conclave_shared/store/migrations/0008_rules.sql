-- A new instance gets its row from CONCLAVE_RULES, when it is installed.
CREATE TABLE rule_settings (
    single           boolean PRIMARY KEY DEFAULT true CHECK (single),
    rules            text NOT NULL CHECK (rules IN ('reference', 'reinforced')),
    differences_seen boolean NOT NULL DEFAULT true
);

CREATE TRIGGER setup_changed BEFORE INSERT OR UPDATE OR DELETE ON rule_settings
    FOR EACH STATEMENT EXECUTE FUNCTION open_setup_revision();

-- An instance that was migrated before this transaction stays on the rules that it had: the others
-- cost more and send more queries out.
INSERT INTO rule_settings (rules, differences_seen)
SELECT 'reference', false WHERE EXISTS (SELECT FROM migrations WHERE applied_at <> now());
