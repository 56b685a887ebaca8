"""Exa, SearXNG, OpenLegi and a plain web site, as real servers on loopback."""
