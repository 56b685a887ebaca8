"""One module for each outside service. A client makes one request, and never retries."""
