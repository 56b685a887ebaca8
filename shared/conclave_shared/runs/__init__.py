"""The vocabulary of a run: what is asked, and what each stage hands to the next."""
