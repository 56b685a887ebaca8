"""What the gateway, the analyst and the command agree on about documents."""
