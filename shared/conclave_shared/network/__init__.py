"""How a process reaches outside services."""
