"""Exa, SearXNG, the services of law and a plain web site, as real servers on loopback."""
