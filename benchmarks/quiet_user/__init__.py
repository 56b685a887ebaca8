"""One quiet user beside a careless one."""
