"""The sources of law: official services, the local copy of codes, and the look-up of references."""
