"""Which models play the roles that several share. The roles seat them, and the gateway shows them."""
