"""The MCP server, through which an assistant uses Conclave as a set of tools."""
