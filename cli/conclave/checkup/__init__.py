"""What `conclave doctor` looks at. No check downloads or starts anything, and only `live` pays."""
