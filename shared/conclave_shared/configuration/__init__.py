"""What shapes a call: models, roles, prompts, packs and settings, frozen with each job."""
