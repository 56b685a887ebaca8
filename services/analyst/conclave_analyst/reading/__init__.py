"""From a question and its documents to a factual note."""
