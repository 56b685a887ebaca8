"""French codes and their articles, as people cite them."""
