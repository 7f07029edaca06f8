"""Pairs of twin pages, and the suites that they make."""
