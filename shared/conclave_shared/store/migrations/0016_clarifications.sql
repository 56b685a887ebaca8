-- Beside the question, so that a long conversation is recalled without opening each run's input.
ALTER TABLE runs ADD COLUMN clarification text NOT NULL DEFAULT '';

UPDATE runs r SET clarification = j.input #>> '{request,clarification}'
FROM jobs j WHERE j.id = r.id AND j.input #>> '{request,clarification}' <> '';
