"""Boards and comparisons, worked out from stored runs."""
