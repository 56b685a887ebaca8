"""Mode `debate`: independent answers, a blind cross-critique, an outside arbiter."""
