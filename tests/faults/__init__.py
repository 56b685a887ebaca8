"""A seeded harness that breaks a whole deployment under load, then audits it from the provider's side."""
