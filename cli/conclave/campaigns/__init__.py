"""Calibration campaigns in a terminal."""
