"""Questions that take up what a run left open."""
