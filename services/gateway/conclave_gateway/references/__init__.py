"""The look-up of legal references, offered on its own, and the sources of law behind it."""
