ALTER TABLE role_assignments
    ADD effort text CHECK (effort IN ('none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'));

ALTER TABLE model_settings ADD zdr boolean NOT NULL DEFAULT false;
