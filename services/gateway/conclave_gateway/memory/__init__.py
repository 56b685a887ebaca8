"""What a new run is told of its conversation."""
