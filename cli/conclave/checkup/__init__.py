"""What `conclave doctor` looks at. No check downloads, starts or pays for anything."""
