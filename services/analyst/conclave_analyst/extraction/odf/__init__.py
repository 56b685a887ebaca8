"""OpenDocument files: ODT, ODS and ODP."""
