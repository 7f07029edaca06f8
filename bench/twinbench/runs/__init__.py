"""Sends a suite to extractors, and keeps the run."""
