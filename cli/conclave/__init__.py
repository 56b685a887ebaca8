"""The Conclave client and command."""
