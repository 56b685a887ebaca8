"""French and European law: finding the references of a text, and what is known of each."""
