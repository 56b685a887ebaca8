"""The citation and evidence checks, offered on their own."""
