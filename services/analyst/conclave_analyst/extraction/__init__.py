"""From a file's bytes to numbered pages. Everything but `extract` runs in the limited child process."""
