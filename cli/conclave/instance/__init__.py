"""A Conclave on this machine: finding the one that runs, or running one."""
