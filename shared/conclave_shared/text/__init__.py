"""Operations on plain text that know nothing of runs."""
