"""Serves the web app, which `frontend/build.py` builds into `static/`."""
